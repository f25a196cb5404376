import { queryOptions } from '@tanstack/react-query';
import { client } from '../api/trpc.ts';

export function invitationQuery(token: string) {
  return queryOptions({
    queryKey: ['invitation', token],
    // It only reads, but is a mutation so that the token travels in a body and not in an address.
    queryFn: () => client.invitation.inspect.mutate({ token }),
    staleTime: 'static',
  });
}
