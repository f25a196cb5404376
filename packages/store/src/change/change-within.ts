import type { AuditEvent } from '@holdpoint/domain';
import type { Transaction } from '../connection.ts';
import type { Hint } from '../feed/hint.ts';
import { select } from '../selection.ts';
import type { Aggregate, Recorded } from './aggregate.ts';
import { decideBatch, onlyResult } from './decide-batch.ts';

/**
 * Loads, decides and writes one command in the caller's commit, for the rare change that spans aggregates and must be
 * all or nothing. The caller passes the events and hints on.
 */
export async function changeWithin<Command, State, Changes extends Recorded, Rows>(
  sql: Transaction,
  aggregate: Aggregate<Command, State, Changes, Rows>,
  id: number,
  command: NoInfer<Command>,
): Promise<{ events: AuditEvent[]; hints: Hint[] }> {
  const { first, work } = decideBatch(aggregate, [{ id, commands: [command] }]);
  const { result, writes, events, hints } = await work(sql, await select(sql, first(sql)));
  onlyResult(result);
  await select(sql, { writes });
  return { events, hints };
}
