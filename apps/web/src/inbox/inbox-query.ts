import type { Outputs } from '@holdpoint/client';
import { trpc } from '../api/trpc.ts';

export type InboxItem = Outputs['inbox']['list']['items'][number];

export const inboxQuery = trpc.inbox.list.queryOptions({ limit: 100 });
