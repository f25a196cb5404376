import type { Database } from '../commit.ts';

/** The slow poll that covers lost hints: one query for all the boards on which this server has claims waiting. */
export async function wakeIdleClaims({ sql, feed }: Database): Promise<void> {
  const boardIds = feed.watched.flatMap((channel) => /^work:(\d+)$/.exec(channel)?.[1] ?? []);
  if (boardIds.length === 0) return;
  const boards = await sql<{ id: number }[]>`
    select watched.id from unnest(${boardIds}::bigint[]) as watched (id),
    lateral (select from task where board_id = watched.id and status = 'queued' order by kind, created_at limit 1) as queued`;
  feed.deliver(boards.map(({ id }) => ({ channel: `work:${id}`, topicIds: null })));
}
