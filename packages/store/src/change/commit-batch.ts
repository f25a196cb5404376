import { randomUUID } from 'node:crypto';
import {
  applyChanges,
  type BoardState,
  type Changes,
  type Command,
  decide,
  type Given,
  mergeChanges,
  refuse,
} from '@holdpoint/domain';
import { commit, type Database } from '../commit.ts';
import type { Transaction } from '../connection.ts';
import { hintsFor } from './hints.ts';
import { withIds } from './ids.ts';
import { loadState } from './load-state.ts';
import { writeChanges } from './write-changes.ts';

export type Answer = { result: unknown } | { error: unknown };

/** Loads for all the commands at once, decides them one by one, and commits once. Answers come in the commands' order. */
export function commitBatch(
  database: Database,
  boardId: number,
  commands: readonly Command<unknown>[],
): Promise<Answer[]> {
  return commit(database, async (sql) => {
    const needs = commands.map((command) => command.needs);
    const loaded = await loadState(sql, boardId, needs);
    if (!loaded) refuse('board_not_found', `There is no board ${boardId}. Its id is shown in its settings.`);
    return decideAndWrite(sql, loaded.state, loaded.now, commands);
  });
}

export async function decideAndWrite(
  sql: Transaction,
  state: BoardState,
  now: Date,
  commands: readonly Command<unknown>[],
) {
  const { id } = state.board;
  const { answers, changes } = await withIds(sql, (nextId) =>
    decideEach(state, commands, { now, nextId, newClaimToken: randomUUID }),
  );
  return {
    result: answers,
    events: changes.events,
    writes: writeChanges(sql, id, changes),
    hints: hintsFor(id, changes),
  };
}

/** Each command sees what those before it changed. One that is refused, or throws, changes nothing and troubles no other. */
function decideEach(loaded: BoardState, commands: readonly Command<unknown>[], given: Given) {
  const accepted: Changes[] = [];
  let state = loaded;
  const answers = commands.map((command): Answer => {
    try {
      const decision = decide(state, command, given);
      if (!decision.ok) return { error: decision.refusal };
      accepted.push(decision.changes);
      state = applyChanges(state, decision.changes);
      return { result: decision.result };
    } catch (error) {
      return { error };
    }
  });
  return { answers, changes: mergeChanges(accepted) };
}
