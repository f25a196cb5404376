import DataLoader from 'dataloader';
import type { Database } from './commit.ts';

/**
 * Makes a lookup of one key from a lookup of many, so that requests which arrive together share a statement.
 * Nothing is kept: each answer is read after it was asked for.
 */
export function together<Key, Value>(
  database: Database,
  findEach: (database: Database, keys: readonly Key[]) => Promise<Value[]>,
): (key: Key) => Promise<Value> {
  const options = { cache: false, maxBatchSize: 256, batchScheduleFn: setImmediate };
  const loader = new DataLoader((keys: readonly Key[]) => findEach(database, keys), options);
  return (key) => loader.load(key);
}

/** The row with each key, or nothing, in the order of the keys. */
export function inOrder<Key, Row extends { key: Key }>(keys: readonly Key[], rows: readonly Row[]) {
  const found = new Map(rows.map(({ key, ...row }) => [key, row]));
  return keys.map((key) => found.get(key));
}
