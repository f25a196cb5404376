import { useQuery } from '@tanstack/react-query';
import { client } from '../api/trpc.ts';
import { LoadingPage } from '../shell/fallback-pages.tsx';
import { ErrorNotice } from '../ui/notice.tsx';
import { invitationQuery } from './invitation-query.ts';
import { NewAccountForm } from './new-account-form.tsx';

/** Turns the token of a set-up or invitation link into an account. */
export function InvitationForm({ token }: { token: string }) {
  const invitation = useQuery(invitationQuery(token));

  if (invitation.isPending) return <LoadingPage />;
  if (invitation.isError) return <ErrorNotice error={invitation.error} />;
  return (
    <NewAccountForm
      email={invitation.data.email}
      create={(account) => client.invitation.accept.mutate({ token, ...account })}
    />
  );
}
