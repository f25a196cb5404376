import type { IdKind } from '@holdpoint/domain';
import type { Sql } from '../connection.ts';

/** Greater than any real id, as a new id must be. */
const STAND_IN = 2 ** 52;

/**
 * Runs a pure function with real ids. How many it needs is only known by running it, so it runs with stand-ins, just that
 * many are drawn, and it runs again. Ids thus have no gaps and, drawn under the lock, rise in the order of commits.
 */
export async function withIds<Result>(sql: Sql, run: (nextId: (kind: IdKind) => number) => Result): Promise<Result> {
  const drawn = new Map<IdKind, number[]>();
  const drawnOf = (kind: IdKind) => drawn.get(kind) ?? [];
  for (;;) {
    const used = new Map<IdKind, number>();
    const result = run((kind) => {
      const index = used.get(kind) ?? 0;
      used.set(kind, index + 1);
      return drawnOf(kind)[index] ?? STAND_IN + index;
    });
    const short = [...used].filter(([kind, count]) => count > drawnOf(kind).length);
    if (short.length === 0) return result;
    await Promise.all(
      short.map(async ([kind, count]) => {
        const more = await drawIds(sql, kind, count - drawnOf(kind).length);
        drawn.set(kind, drawnOf(kind).concat(more));
      }),
    );
  }
}

async function drawIds(sql: Sql, table: IdKind, count: number): Promise<number[]> {
  const rows = await sql<{ id: number }[]>`
    select nextval(${`${table}_id_seq`}) as id from generate_series(1, ${count}::int)`;
  return rows.map(({ id }) => id);
}
