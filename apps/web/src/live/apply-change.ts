import type { Outputs } from '@holdpoint/client';
import { matchQuery, type QueryFilters } from '@tanstack/react-query';
import { queryClient, refresh } from '../api/query-client.ts';
import { trpc } from '../api/trpc.ts';

export type Change = Outputs['live']['changes'] extends AsyncIterable<infer Item> ? Item : never;

/** The least time between two refreshes, however busy a board is. */
const PAUSE_MS = 100;

let waiting: QueryFilters[] = [];
let isDraining = false;

/** Refreshes what a change names. Changes that arrive during a refresh share the next one. */
export function applyChange(change: Change): void {
  waiting.push(...affectedQueries(change));
  if (!isDraining) void drain();
}

async function drain() {
  isDraining = true;
  while (waiting.length > 0) {
    const batch = waiting;
    waiting = [];
    const changed: QueryFilters = { predicate: (query) => batch.some((filters) => matchQuery(filters, query)) };
    if (document.visibilityState === 'visible') {
      await refresh(changed);
    } else {
      // All that shows of a hidden tab is the count in its title. It catches up with the rest when it is looked at.
      await queryClient.invalidateQueries({ ...changed, refetchType: 'none' });
      await refresh({ ...changed, ...trpc.inbox.pathFilter() });
    }
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  }
  isDraining = false;
}

function affectedQueries(change: Change): QueryFilters[] {
  if (change.type === 'workspace')
    return [trpc.inbox, trpc.agent, trpc.request, trpc.project, trpc.build, trpc.flux].map((router) =>
      router.pathFilter(),
    );
  if (change.type !== 'board') return [{}];
  const { boardId, topicIds } = change;

  return [
    trpc.inbox.pathFilter(),
    trpc.board.list.pathFilter(),
    trpc.board.get.queryFilter({ boardId }),
    trpc.board.listMembers.queryFilter({ boardId }),
    trpc.worker.list.queryFilter({ boardId }),
    trpc.topic.list.infiniteQueryFilter({ boardId }),
    trpc.topic.listByStage.queryFilter({ boardId }),
    trpc.topic.count.queryFilter({ boardId }),
    trpc.topic.search.infiniteQueryFilter({ boardId }),
    trpc.board.listDeploys.infiniteQueryFilter({ boardId }),
    trpc.board.listCostsByMonth.queryFilter({ boardId }),
    trpc.board.listCostsByTopic.infiniteQueryFilter({ boardId }),
    trpc.board.listEvents.infiniteQueryFilter({ boardId }),
    // Any topic of the board: what one ships, and what blocks it, depends on the others.
    {
      ...trpc.topic.get.pathFilter(),
      predicate: ({ state }) => ((state.data as { boardId: number } | undefined)?.boardId ?? boardId) === boardId,
    },
    ...(topicIds?.map((topicId) => trpc.topic.listPosts.queryFilter({ topicId })) ?? [
      trpc.topic.listPosts.pathFilter(),
    ]),
  ];
}
