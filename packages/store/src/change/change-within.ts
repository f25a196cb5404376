import { randomUUID } from 'node:crypto';
import type { AuditEvent } from '@holdpoint/domain';
import type { Transaction } from '../connection.ts';
import type { Hint } from '../feed/hint.ts';
import type { Aggregate, Recorded } from './aggregate.ts';
import { withIds } from './ids.ts';

/**
 * Loads, decides and writes one command in the caller's commit, for the rare change that spans aggregates and must be
 * all or nothing. The caller passes the events and hints on.
 */
export async function changeWithin<Command, State, Changes extends Recorded>(
  sql: Transaction,
  aggregate: Aggregate<Command, State, Changes>,
  id: number,
  command: NoInfer<Command>,
): Promise<{ events: AuditEvent[]; hints: Hint[] }> {
  const { state, now } = await aggregate.load(sql, id, [command]);
  const decision = await withIds(sql, (nextId) =>
    aggregate.decide(state, command, { now, nextId, newClaimToken: randomUUID }),
  );
  if (!decision.ok) throw decision.refusal;
  for (const write of aggregate.write(sql, id, decision.changes)) await write;
  return { events: decision.changes.events, hints: aggregate.hints(id, decision.changes) };
}
