import { randomUUID } from 'node:crypto';
import type { Given } from '@holdpoint/domain';
import { commit, type Database } from '../commit.ts';
import type { Aggregate, Recorded } from './aggregate.ts';
import { withIds } from './ids.ts';

export type Answer = { result: unknown } | { error: unknown };

/** Loads for all the commands at once, decides them one by one, and commits once. Answers come in the commands' order. */
export function commitBatch<Command, State, Changes extends Recorded>(
  database: Database,
  aggregate: Aggregate<Command, State, Changes>,
  id: number,
  commands: readonly Command[],
): Promise<Answer[]> {
  /** Each command sees what those before it changed. One that is refused, or throws, changes nothing and troubles no other. */
  function decideEach(loaded: State, given: Given) {
    const accepted: Changes[] = [];
    let state = loaded;
    const answers = commands.map((command): Answer => {
      try {
        const decision = aggregate.decide(state, command, given);
        if (!decision.ok) return { error: decision.refusal };
        accepted.push(decision.changes);
        state = aggregate.apply(state, decision.changes);
        return { result: decision.result };
      } catch (error) {
        return { error };
      }
    });
    return { answers, changes: aggregate.merge(accepted) };
  }

  return commit(database, async (sql) => {
    const { state, now } = await aggregate.load(sql, id, commands);
    const { answers, changes } = await withIds(sql, (nextId) =>
      decideEach(state, { now, nextId, newClaimToken: randomUUID }),
    );
    return {
      result: answers,
      events: changes.events,
      writes: aggregate.write(sql, id, changes),
      hints: aggregate.hints(id, changes),
    };
  });
}
