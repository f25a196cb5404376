import type { IdKind } from '@holdpoint/domain';
import { only, type Query, type Sql } from '../connection.ts';

/** Greater than any real id, as a new id must be. */
const STAND_IN = 2 ** 52;

/** What the rules are given from the database: its time, and one new id for each kind that was asked for. */
export interface Drawn {
  now: Date;
  ids: number[];
}

/** Drawn under the lock, ids rise in the order of commits. */
export function draw(sql: Sql, kinds: readonly IdKind[]): Query<Drawn> {
  const sequences = kinds.map((kind) => `${kind}_id_seq`);
  return sql`select clock_timestamp() as now, array(select nextval(name) from unnest(${sequences}::text[]) as name) as ids`;
}

/**
 * Runs a pure function with real ids. How many it needs is only known by running it. If those drawn so far are too few,
 * it gets stand-ins for the rest, just that many more are drawn, and it runs again.
 */
export async function withIds<Result>(
  sql: Sql,
  drawn: { kinds: readonly IdKind[]; ids: readonly number[] },
  run: (nextId: (kind: IdKind) => number) => Result,
): Promise<Result> {
  const { kinds, ids } = drawn;
  const lastUsed = new Map<IdKind, number>();
  const short: IdKind[] = [];
  const result = run((kind) => {
    const index = kinds.indexOf(kind, (lastUsed.get(kind) ?? -1) + 1);
    if (index >= 0) lastUsed.set(kind, index);
    return ids[index] ?? STAND_IN + short.push(kind);
  });
  if (short.length === 0) return result;
  const more = only(await draw(sql, short));
  return withIds(sql, { kinds: [...kinds, ...short], ids: [...ids, ...more.ids] }, run);
}
