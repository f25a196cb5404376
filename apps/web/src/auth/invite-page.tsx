import { useLocation } from '@tanstack/react-router';
import { Notice } from '../ui/notice.tsx';
import { AuthCard } from './auth-card.tsx';
import { InvitationForm } from './invitation-form.tsx';
import { SignInHint } from './sign-in-hint.tsx';

export function InvitePage() {
  const token = useLocation({ select: ({ hash }) => hash });

  return (
    <AuthCard title="Join your team" description="You have been invited to Holdpoint." footer={<SignInHint />}>
      {token ? (
        <InvitationForm token={token} />
      ) : (
        <Notice tone="warning">This link is cut short. Open the whole of it, including the part after the #.</Notice>
      )}
    </AuthCard>
  );
}
