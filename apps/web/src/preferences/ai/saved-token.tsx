import { useMutation } from '@tanstack/react-query';
import { KeyRound } from 'lucide-react';
import { trpc } from '../../api/trpc.ts';
import { t } from '../../i18n/t.ts';
import { Tile } from '../../ui/avatar.tsx';
import { Button } from '../../ui/button.tsx';
import { ActionDialog } from '../../ui/dialog.tsx';
import { CardList, CardRow, Section } from '../../ui/section.tsx';

const MASK = '•'.repeat(16);

/** The token reaches the page only while it is shown. */
export function SavedToken({ baseUrl }: { baseUrl: string }) {
  const reveal = useMutation(trpc.ai.revealToken.mutationOptions({ gcTime: 0, meta: { changesData: false } }));
  const remove = useMutation(trpc.ai.deleteToken.mutationOptions());

  return (
    <Section title={t('Saved token')} description={t('It is stored encrypted. No agent or API key can read it.')}>
      <CardList>
        <CardRow
          lead={<Tile icon={KeyRound} />}
          title={<code className="font-mono">{reveal.data?.token ?? MASK}</code>}
          detail={t('Sent only to {baseUrl}', { baseUrl })}
          error={reveal.error}
        >
          <Button
            variant="ghost"
            pending={reveal.isPending}
            onClick={() => (reveal.data ? reveal.reset() : reveal.mutate())}
          >
            {reveal.data ? t('Hide') : t('Show')}
          </Button>
          <ActionDialog
            trigger={<Button variant="ghost">{t('Delete')}</Button>}
            title={t('Delete the saved token?')}
            description={t('Holdpoint forgets it. It stays valid until you revoke it with the provider.')}
            confirm={t('Delete token')}
            variant="danger"
            action={remove}
            onConfirm={(then) => remove.mutate(undefined, then)}
          />
        </CardRow>
      </CardList>
    </Section>
  );
}
