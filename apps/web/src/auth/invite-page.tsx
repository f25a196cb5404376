import { useQuery } from '@tanstack/react-query';
import { getRouteApi, Link, useLocation } from '@tanstack/react-router';
import { useState } from 'react';
import { rich, t } from '../i18n/t.ts';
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
      title={t('Join your team')}
      description={t('You have been invited to Holdpoint.')}
      footer={!invitation && <SignInHint />}
    >
      {invitation?.signedUpAs && (
        <Notice tone="warning">
          {rich(
            'Someone signed up with this address as {username}. If that was you, <link>sign in first</link> to keep that account. Making a new one removes it, with all that is in it.',
            {
              username: invitation.signedUpAs,
              link: (text) => (
                <Link
                  to="/sign-in"
                  search={{ next: '/invite' }}
                  className="link"
                  onClick={() => heldInvitation.hold(token)}
                >
                  {text}
                </Link>
              ),
            },
          )}
        </Notice>
      )}
      {token ? (
        <InvitationForm token={token} />
      ) : (
        <Notice tone="warning">
          {t('This link is cut short. Open the whole of it, including the part after the #.')}
        </Notice>
      )}
    </AuthCard>
  );
}
