import { useMutation } from '@tanstack/react-query';
import { Download, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { trpc } from '../api/trpc.ts';
import { useAccount } from '../auth/session.ts';
import { t } from '../i18n/t.ts';
import { forgetAppearance } from '../preferences/appearance.ts';
import { Tile } from '../ui/avatar.tsx';
import { Button, ButtonAnchor } from '../ui/button.tsx';
import { ActionDialog } from '../ui/dialog.tsx';
import { CardList, CardRow, Section } from '../ui/section.tsx';
import { PasswordField } from './password-field.tsx';

export function YourData() {
  return (
    <Section title={t('Your data')}>
      <CardList>
        <CardRow
          lead={<Tile icon={Download} />}
          title={t('A copy of your data')}
          detail={t('One JSON file: your account, projects, builds, posts and approvals. It holds no secrets.')}
        >
          <ButtonAnchor href="/downloads/my-data.json" download>
            {t('Download')}
          </ButtonAnchor>
        </CardRow>
        <CardRow
          lead={<Tile icon={Trash2} tone="danger" />}
          title={t('Delete your account')}
          detail={t('Erases what is yours alone. What you wrote and approved on boards stays.')}
        >
          <DeleteAccount />
        </CardRow>
      </CardList>
    </Section>
  );
}

function DeleteAccount() {
  const { username } = useAccount();
  const [password, setPassword] = useState('');
  const remove = useMutation(
    trpc.account.delete.mutationOptions({
      meta: { changesData: false },
      // A full load, so that nothing this person fetched stays in memory.
      onSuccess() {
        forgetAppearance();
        location.assign('/sign-in');
      },
    }),
  );

  return (
    <ActionDialog
      trigger={<Button onClick={() => setPassword('')}>{t('Delete account')}</Button>}
      title={t('Delete the account {username}?', { username })}
      description={t('This cannot be undone. Download your data first if you want to keep it.')}
      confirm={t('Delete account')}
      variant="danger"
      action={remove}
      onConfirm={(then) => remove.mutate({ password }, then)}
    >
      <Consequences
        title={t('What goes')}
        items={[
          t('Your projects, builds, agents, their requests and your Flux'),
          t('Your mail address, profile, settings, password, sessions, keys and tokens'),
          t('Your roles, and your approvals that no machine has begun'),
          t('The machines and repository token of a board where you are alone'),
        ]}
      />
      <Consequences
        title={t('What stays')}
        items={[
          t('Your topics, posts and approvals, and the audit log, under your user name'),
          t('Boards: those that only you own pass to an administrator. Webhooks that you added are turned off.'),
          t('Backups that were made before'),
        ]}
      />
      <PasswordField value={password} onValueChange={setPassword} />
    </ActionDialog>
  );
}

function Consequences({ title, items }: { title: string; items: string[] }) {
  return (
    <div>
      <h3 className="font-medium">{title}</h3>
      <ul className="list-disc pl-5 text-muted">
        {items.map((item) => (
          <li key={item}>{item}</li>
        ))}
      </ul>
    </div>
  );
}
