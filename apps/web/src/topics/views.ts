import { byCursor } from '../api/paging.ts';
import { trpc } from '../api/trpc.ts';
import type { TopicStatus } from './status.tsx';

export type View = 'active' | 'deployed' | 'closed';

export const views: Record<View, { label: string; statuses: TopicStatus[]; empty: string }> = {
  active: {
    label: 'Active',
    statuses: [
      'discussing',
      'plan_approved',
      'developing',
      'dev_done',
      'deploy_approved',
      'deploying',
      'deploy_failed',
    ],
    empty: 'Ask for a change. A machine answers with a plan, and nothing is built until a person approves it.',
  },
  deployed: {
    label: 'Deployed',
    statuses: ['deployed'],
    empty: 'A topic moves here once its commit has been approved and deployed.',
  },
  closed: {
    label: 'Closed',
    statuses: ['closed'],
    empty: 'Closed topics stay here with their whole thread, and can be reopened.',
  },
};

export function topicsQuery(boardId: number, view: View = 'active') {
  return trpc.topic.list.infiniteQueryOptions({ boardId, statuses: views[view].statuses }, byCursor);
}
