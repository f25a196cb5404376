import { useLocation } from '@tanstack/react-router';
import { Terminal } from 'lucide-react';
import { rich, t } from '../i18n/t.ts';
import { Notice } from '../ui/notice.tsx';
import { AuthCard } from './auth-card.tsx';
import { InvitationForm } from './invitation-form.tsx';

export function SetupPage() {
  const token = useLocation({ select: ({ hash }) => hash });

  return (
    <AuthCard
      title={t('Set up Holdpoint')}
      description={t('The first account is the administrator, who invites everyone else.')}
    >
      {token ? (
        <InvitationForm token={token} />
      ) : (
        <Notice icon={Terminal}>
          {rich(
            "Open the one-time link that {command} printed. It is in the server's terminal or log, and a restart prints a new one.",
            { command: <code className="font-mono font-medium">holdpoint start</code> },
          )}
        </Notice>
      )}
    </AuthCard>
  );
}
