import { useQuery, useSuspenseQuery } from '@tanstack/react-query';
import { redirect } from '@tanstack/react-router';
import { useEffect } from 'react';
import { errorCode } from '../api/errors.ts';
import { queryClient } from '../api/query-client.ts';
import { trpc } from '../api/trpc.ts';

const accountQuery = trpc.account.get.queryOptions();

export function useAccount() {
  return useSuspenseQuery(accountQuery).data;
}

/** For routes: the signed-in person, if there is one. */
export function findAccount() {
  return queryClient.ensureQueryData(accountQuery).catch((error) => {
    if (errorCode(error) !== 'UNAUTHORIZED') throw error;
    return null;
  });
}

/** For routes: the signed-in person, or a redirect to the sign-in page that leads back to `next`. */
export async function requireAccount(next: string | undefined) {
  const account = await findAccount();
  if (!account) throw redirect({ to: '/sign-in', search: { next: next === '/' ? undefined : next } });
  return account;
}

/** When the session ends, loads the page anew: that forgets all it had fetched, and leads to the sign-in page. */
export function useLeaveWhenSignedOut() {
  const { error } = useQuery(accountQuery);
  useEffect(() => {
    if (errorCode(error) === 'UNAUTHORIZED') location.reload();
  }, [error]);
}
