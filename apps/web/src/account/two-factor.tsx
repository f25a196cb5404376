import { type UseMutationResult, useMutation } from '@tanstack/react-query';
import { ShieldCheck, ShieldOff } from 'lucide-react';
import { useState } from 'react';
import { beginTwoFactor, disableTwoFactor, replaceBackupCodes } from '../api/auth.ts';
import { useAccount } from '../auth/session.ts';
import { t } from '../i18n/t.ts';
import { Tile } from '../ui/avatar.tsx';
import { Button } from '../ui/button.tsx';
import { ActionDialog } from '../ui/dialog.tsx';
import { CardList, CardRow, Section } from '../ui/section.tsx';
import { BackupCodes } from './backup-codes.tsx';
import { Enrol } from './enrol.tsx';
import { PasswordField } from './password-field.tsx';

export function TwoFactor() {
  const { twoFactorEnabled } = useAccount();
  return (
    <Section
      title={t('Two-factor sign-in')}
      description={t('With it, a stolen password or mailbox is not enough to approve in your name.')}
    >
      {twoFactorEnabled ? <Enabled /> : <Disabled />}
    </Section>
  );
}

function Disabled() {
  const begin = useMutation({ mutationFn: beginTwoFactor });
  if (begin.data) return <Enrol enrolment={begin.data} onClose={begin.reset} />;

  return (
    <CardList>
      <CardRow lead={<Tile icon={ShieldOff} />} title={t('Not set up')} detail={t('Signing in asks for no code.')}>
        <WithPassword
          label={t('Set up')}
          description={t('You need an authenticator app, on your phone or in a password manager.')}
          action={begin}
        />
      </CardRow>
    </CardList>
  );
}

function Enabled() {
  const replace = useMutation({ mutationFn: replaceBackupCodes });
  const disable = useMutation({ mutationFn: disableTwoFactor });

  return (
    <CardList>
      <CardRow
        lead={<Tile icon={ShieldCheck} tone="success" />}
        title={t('Authenticator app')}
        detail={t('Every sign-in asks for a code.')}
        footer={replace.data && <BackupCodes codes={replace.data.backupCodes} />}
      >
        <WithPassword label={t('New backup codes')} description={t('The old ones stop working.')} action={replace} />
        <WithPassword label={t('Turn off')} description={t('Signing in will ask for no code.')} action={disable} />
      </CardRow>
    </CardList>
  );
}

type Props<Answer> = { label: string; description: string; action: UseMutationResult<Answer, Error, string> };

function WithPassword<Answer>({ label, description, action }: Props<Answer>) {
  const [password, setPassword] = useState('');

  return (
    <ActionDialog
      trigger={<Button onClick={() => setPassword('')}>{label}</Button>}
      title={t('Confirm with your password')}
      description={description}
      confirm={label}
      action={action}
      onConfirm={(then) => action.mutate(password, then)}
    >
      <PasswordField value={password} onValueChange={setPassword} />
    </ActionDialog>
  );
}
