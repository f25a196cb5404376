import { type AppRouter, createClient } from '@holdpoint/client';
import { createTRPCOptionsProxy } from '@trpc/tanstack-react-query';
import { queryClient } from './query-client.ts';

export const client = createClient({ url: location.origin });

export const trpc = createTRPCOptionsProxy<AppRouter>({ client, queryClient });
