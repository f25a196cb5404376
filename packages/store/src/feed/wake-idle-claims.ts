import { TASK_KINDS, type TaskKind } from '@holdpoint/domain';
import type { Database } from '../commit.ts';
import { queueHint } from './hint.ts';

/** The slow poll that covers lost hints: one query for all the boards on which this server has claims waiting. */
export async function wakeIdleClaims({ sql, feed }: Database): Promise<void> {
  const boardIds = feed.watched.flatMap((channel) => /^work:(\d+)$/.exec(channel)?.[1] ?? []);
  if (boardIds.length === 0) return;
  const queues = await sql<{ id: number; kind: TaskKind }[]>`
    select board.id, wanted.kind from unnest(${boardIds}::bigint[]) as board (id), unnest(${TASK_KINDS}::text[]) as wanted (kind),
    lateral (select from task where board_id = board.id and kind = wanted.kind and status = 'queued' order by id + 0 desc limit 1) as queued`;
  feed.deliver(queues.map(({ id, kind }) => queueHint(id, kind)));
}
