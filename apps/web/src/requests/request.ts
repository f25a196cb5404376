import type { Outputs } from '@holdpoint/client';
import { FileCheck, FileDiff, FilePlus, Hammer, type LucideIcon } from 'lucide-react';
import { byCursor } from '../api/paging.ts';
import { trpc } from '../api/trpc.ts';
import { t } from '../i18n/t.ts';

export type Request = Outputs['request']['get'];

export const requestKinds: Record<Request['kind'], { label: string; toApprove: string; icon: LucideIcon }> = {
  draft: { label: t('Draft'), toApprove: t('Draft to approve'), icon: FilePlus },
  update: { label: t('Update'), toApprove: t('Update to approve'), icon: FileDiff },
  validate: { label: t('Validation'), toApprove: t('Validation to approve'), icon: FileCheck },
  build: { label: t('Build'), toApprove: t('Build to approve'), icon: Hammer },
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
