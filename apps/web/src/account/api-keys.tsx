import type { Outputs } from '@holdpoint/client';
import { useMutation, useSuspenseQuery } from '@tanstack/react-query';
import { KeyRound, Plus } from 'lucide-react';
import { trpc } from '../api/trpc.ts';
import { rich, t } from '../i18n/t.ts';
import { VisibleText } from '../text/visible-text.tsx';
import { Tile } from '../ui/avatar.tsx';
import { Button } from '../ui/button.tsx';
import { ActionDialog } from '../ui/dialog.tsx';
import { TextField } from '../ui/field.tsx';
import { CardList, CardRow, Section } from '../ui/section.tsx';
import { ShownOnce } from '../ui/shown-once.tsx';
import { Time } from '../ui/time.tsx';
import { useFields } from '../ui/use-fields.ts';

export function ApiKeys() {
  const { items } = useSuspenseQuery(trpc.apiKey.list.queryOptions()).data;
  const { values, field, reset } = useFields({ name: '' });
  const create = useMutation(trpc.apiKey.create.mutationOptions({ onSuccess: reset }));

  const newKey = (
    <ActionDialog
      trigger={<Button icon={Plus}>{t('New key')}</Button>}
      title={t('New API key')}
      description={t('Name it after the script that will use it, so that you know what stops if you revoke it.')}
      confirm={t('Create key')}
      action={create}
      onConfirm={(then) => create.mutate(values, then)}
    >
      <TextField label={t('Name')} required autoComplete="off" {...field('name')} />
    </ActionDialog>
  );

  return (
    <Section
      title={t('API keys')}
      description={t('A key reads, opens topics and posts as you. It never approves.')}
      action={newKey}
    >
      {items.some(({ id }) => id === create.data?.id) && create.data && (
        <ShownOnce label={t('Your new key')} value={create.data.key}>
          {rich('Send it as {header}.', { header: <code className="font-mono">Authorization: Bearer …</code> })}
        </ShownOnce>
      )}
      <CardList empty={t('No keys yet. Create one to use Holdpoint from a script.')}>
        {items.map((apiKey) => (
          <ApiKeyRow key={apiKey.id} apiKey={apiKey} />
        ))}
      </CardList>
    </Section>
  );
}

function ApiKeyRow({ apiKey }: { apiKey: Outputs['apiKey']['list']['items'][number] }) {
  const revoke = useMutation(trpc.apiKey.revoke.mutationOptions());
  const name = <VisibleText>{apiKey.name}</VisibleText>;

  return (
    <CardRow
      lead={<Tile icon={KeyRound} />}
      title={name}
      detail={rich('Ends in {ending}. Created {when}', {
        ending: <code className="font-mono">{apiKey.ending}</code>,
        when: <Time value={apiKey.createdAt} />,
      })}
    >
      <ActionDialog
        trigger={<Button variant="ghost">{t('Revoke')}</Button>}
        title={rich('Revoke {name}?', { name })}
        description={t('Scripts that use this key stop working at once.')}
        confirm={t('Revoke key')}
        variant="danger"
        action={revoke}
        onConfirm={(then) => revoke.mutate({ apiKeyId: apiKey.id }, then)}
      />
    </CardRow>
  );
}
