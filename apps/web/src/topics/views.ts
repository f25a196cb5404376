import { byCursor } from '../api/paging.ts';
import { trpc } from '../api/trpc.ts';
import { t } from '../i18n/t.ts';
import type { TopicStatus } from './status.tsx';

export type View = 'active' | 'deployed' | 'closed';

export const views: Record<
  View,
  { label: string; title: string; none: string; statuses: TopicStatus[]; empty: string }
> = {
  active: {
    label: t('topics::Active'),
    title: t('Active topics'),
    none: t('No active topics'),
    statuses: [
      'discussing',
      'plan_approved',
      'developing',
      'dev_done',
      'deploy_approved',
      'deploying',
      'deploy_failed',
    ],
    empty: t('Ask for a change. A machine answers with a plan, and nothing is built until a person approves it.'),
  },
  deployed: {
    label: t('topics::Deployed'),
    title: t('Deployed topics'),
    none: t('No deployed topics'),
    statuses: ['deployed'],
    empty: t('A topic moves here once its commit has been approved and deployed.'),
  },
  closed: {
    label: t('topics::Closed'),
    title: t('Closed topics'),
    none: t('No closed topics'),
    statuses: ['closed'],
    empty: t('Closed topics stay here with their whole thread, and can be reopened.'),
  },
};

export function topicsQuery(boardId: number, view: View = 'active') {
  return trpc.topic.list.infiniteQueryOptions({ boardId, statuses: views[view].statuses }, byCursor);
}
