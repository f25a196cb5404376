import { useQuery } from '@tanstack/react-query';
import { client } from '../api/trpc.ts';
import { LoadingPage } from '../shell/fallback-pages.tsx';
import { ErrorNotice } from '../ui/notice.tsx';
import { NewAccountForm } from './new-account-form.tsx';

/** Turns the token of a set-up or invitation link into an account. */
export function InvitationForm({ token }: { token: string }) {
  const invitation = useQuery({
    queryKey: ['invitation', token],
    // It only reads, but is a mutation so that the token travels in a body and not in an address.
    queryFn: () => client.invitation.inspect.mutate({ token }),
    staleTime: 'static',
  });

  if (invitation.isPending) return <LoadingPage />;
  if (invitation.isError) return <ErrorNotice error={invitation.error} />;
  return (
    <NewAccountForm
      email={invitation.data.email}
      create={(account) => client.invitation.accept.mutate({ token, ...account })}
    />
  );
}
