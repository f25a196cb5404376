import { useLocation } from '@tanstack/react-router';
import { Terminal } from 'lucide-react';
import { Notice } from '../ui/notice.tsx';
import { AuthCard } from './auth-card.tsx';
import { InvitationForm } from './invitation-form.tsx';

export function SetupPage() {
  const token = useLocation({ select: ({ hash }) => hash });

  return (
    <AuthCard title="Set up Holdpoint" description="The first account is the administrator, who invites everyone else.">
      {token ? (
        <InvitationForm token={token} />
      ) : (
        <Notice icon={Terminal}>
          Open the one-time link that <code className="font-mono font-medium">holdpoint start</code> printed. It is in
          the server's terminal or log, and a restart prints a new one.
        </Notice>
      )}
    </AuthCard>
  );
}
