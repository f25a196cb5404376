import { useQuery } from '@tanstack/react-query';
import { Navigate, useLocation } from '@tanstack/react-router';
import { useState } from 'react';
import { signIn } from '../api/auth.ts';
import { client } from '../api/trpc.ts';
import { LoadingPage } from '../shell/fallback-pages.tsx';
import { SpentLink } from './spent-link.tsx';

/** Where the link of `holdpoint demo` leads: it signs the guest in, and goes on. */
export function DemoPage() {
  const [token] = useState(useLocation({ select: ({ hash }) => hash }));
  // A query, so that the link is used once however often this renders.
  const entry = useQuery({
    queryKey: ['guest', token],
    async queryFn() {
      const { next, ...credentials } = await client.welcome.enterAsGuest.mutate({ token });
      await signIn(credentials);
      return next;
    },
    staleTime: 'static',
    retry: false,
  });

  if (entry.isPending) return <LoadingPage />;
  if (entry.isError) return <SpentLink command="holdpoint demo" error={entry.error} />;
  return <Navigate to={entry.data} replace />;
}
