import type { IdKind } from '@holdpoint/domain';
import type { Sql } from '../connection.ts';

const KINDS = ['topic', 'post', 'task', 'release'] as const satisfies readonly IdKind[];
/** Greater than any real id, as a new id must be. */
const STAND_IN = 2 ** 52;

/**
 * Runs a pure function with real ids. How many it needs is only known by running it, so it runs with stand-ins, just that
 * many are drawn, and it runs again. Ids thus have no gaps and, drawn under the board's lock, rise in the order of commits.
 */
export async function withIds<Result>(sql: Sql, run: (nextId: (kind: IdKind) => number) => Result): Promise<Result> {
  const drawn: Record<IdKind, number[]> = { topic: [], post: [], task: [], release: [] };
  for (;;) {
    const used = { topic: 0, post: 0, task: 0, release: 0 };
    const result = run((kind) => drawn[kind][used[kind]++] ?? STAND_IN + used[kind]);
    const short = KINDS.filter((kind) => used[kind] > drawn[kind].length);
    if (short.length === 0) return result;
    await Promise.all(
      short.map(async (kind) => {
        drawn[kind] = drawn[kind].concat(await drawIds(sql, kind, used[kind] - drawn[kind].length));
      }),
    );
  }
}

async function drawIds(sql: Sql, table: IdKind, count: number): Promise<number[]> {
  const rows = await sql<
    { id: number }[]
  >`select nextval(${`${table}_id_seq`}) as id from generate_series(1, ${count}::int)`;
  return rows.map(({ id }) => id);
}
