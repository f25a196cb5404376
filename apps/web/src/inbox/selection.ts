import type { InboxItem } from './inbox-query.ts';

/** The open item, as the address names it. It names a thing and never a place in the list, which may shift. */
export type Selection = { topic?: number; request?: number; board?: number; machine?: string };

export function parseSelection({ topic, request, board, machine }: Record<string, unknown>): Selection {
  const id = (value: unknown) => (Number.isSafeInteger(value) && Number(value) > 0 ? Number(value) : undefined);
  return {
    topic: id(topic),
    request: id(request),
    board: id(board),
    machine: typeof machine === 'string' ? machine : undefined,
  };
}

export function selectionOf(item: InboxItem): Selection {
  if (item.kind === 'request') return { request: item.requestId };
  return item.topicId ? { topic: item.topicId } : { board: item.boardId, machine: item.workerId ?? undefined };
}

/** Empty if nothing is selected. */
export function keyOf({ topic, request, board, machine }: Selection): string {
  if (topic) return `topic-${topic}`;
  if (request) return `request-${request}`;
  if (board && machine) return `machine-${machine}`;
  return '';
}
