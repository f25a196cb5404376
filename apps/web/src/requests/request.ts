import type { Outputs } from '@holdpoint/client';
import { FileCheck, FileDiff, FilePlus, Hammer, type LucideIcon } from 'lucide-react';
import { byCursor } from '../api/paging.ts';
import { trpc } from '../api/trpc.ts';

export type Request = Outputs['request']['get'];

export const requestKinds: Record<Request['kind'], { label: string; icon: LucideIcon }> = {
  draft: { label: 'Draft', icon: FilePlus },
  update: { label: 'Update', icon: FileDiff },
  validate: { label: 'Validation', icon: FileCheck },
  build: { label: 'Build', icon: Hammer },
};

export const requestQuery = (requestId: number) => trpc.request.get.queryOptions({ requestId });

export const requestsQuery = trpc.request.list.infiniteQueryOptions({}, byCursor);

/** From the inbox, which has all of them, where the newest page of requests might not. */
export const pendingRequestsQuery = trpc.inbox.list.queryOptions(
  {},
  { select: ({ items }) => items.filter((item) => item.kind === 'request') },
);

export function hasMovedOn({ revision, projectRevision }: Request): boolean {
  return revision !== projectRevision;
}
