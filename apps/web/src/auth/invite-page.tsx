import { useQuery } from '@tanstack/react-query';
import { getRouteApi, Link, useLocation } from '@tanstack/react-router';
import { useState } from 'react';
import { Notice } from '../ui/notice.tsx';
import { AuthCard } from './auth-card.tsx';
import { ConfirmAddressCard } from './confirm-address-card.tsx';
import { heldInvitation } from './held-token.ts';
import { InvitationForm } from './invitation-form.tsx';
import { invitationQuery } from './invitation-query.ts';
import { SignInHint } from './sign-in-hint.tsx';

const route = getRouteApi('/invite');

export function InvitePage() {
  const account = route.useLoaderData();
  const [held] = useState(heldInvitation.read);
  const token = useLocation({ select: ({ hash }) => hash }) || held || '';
  const invitation = useQuery({ ...invitationQuery(token), enabled: token !== '' }).data;

  if (account && invitation?.email === account.email) return <ConfirmAddressCard token={token} account={account} />;
  return (
    <AuthCard
      title="Join your team"
      description="You have been invited to Holdpoint."
      footer={!invitation && <SignInHint />}
    >
      {invitation && (
        <Notice>
          Signed up with this address already?{' '}
          <Link to="/sign-in" search={{ next: '/invite' }} className="link" onClick={() => heldInvitation.hold(token)}>
            Sign in first
          </Link>{' '}
          to confirm it, and keep your name and password.
        </Notice>
      )}
      {token ? (
        <InvitationForm token={token} />
      ) : (
        <Notice tone="warning">This link is cut short. Open the whole of it, including the part after the #.</Notice>
      )}
    </AuthCard>
  );
}
