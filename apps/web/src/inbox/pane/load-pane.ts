import { lazyRouteComponent } from '@tanstack/react-router';
import { queryClient } from '../../api/query-client.ts';
import { trpc } from '../../api/trpc.ts';
import { loadTopic } from '../../thread/load-topic.ts';
import type { Selection } from '../selection.ts';

// The inbox is the first page, so it carries the code of no pane until one is opened.
export const TopicPane = lazyRouteComponent(() => import('./topic-pane.tsx'), 'TopicPane');
export const RequestPane = lazyRouteComponent(() => import('./request-pane.tsx'), 'RequestPane');
export const MachinePane = lazyRouteComponent(() => import('./machine-pane.tsx'), 'MachinePane');

export async function loadPane({ topic, request, board, machine }: Selection): Promise<void> {
  if (topic) {
    await Promise.all([TopicPane.preload?.(), loadTopic(topic)]);
  } else if (request) {
    await Promise.all([
      RequestPane.preload?.(),
      queryClient.fetchQuery(trpc.request.get.queryOptions({ requestId: request })),
    ]);
  } else if (board && machine) {
    await Promise.all([
      MachinePane.preload?.(),
      queryClient.ensureQueryData(trpc.board.get.queryOptions({ boardId: board })),
      queryClient.fetchQuery(trpc.worker.list.queryOptions({ boardId: board })),
    ]);
  }
}
