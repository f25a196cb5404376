import type { Command } from '@holdpoint/domain';
import type { Database } from '../commit.ts';
import { isRolledBack } from '../errors.ts';
import { commitBatch } from './commit-batch.ts';

const LARGEST_BATCH = 64;

interface Waiting {
  command: Command<unknown>;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

/**
 * One lane a board, with one commit in flight. Commands that arrive meanwhile share the next commit; an idle lane never
 * waits to fill one. A board whose lock is held elsewhere ties up one connection, and no other board.
 */
export class BoardLanes {
  readonly #database: Database;
  readonly #lanes = new Map<number, Waiting[]>();

  constructor(database: Database) {
    this.#database = database;
  }

  /** Resolves with the command's result once that is durable. Rejects with its `Refusal`, if it is refused. */
  change<Result>(boardId: number, command: Command<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      const waiting = { command, resolve, reject };
      const lane = this.#lanes.get(boardId);
      if (lane) lane.push(waiting);
      else void this.#drain(boardId, [waiting]);
    });
  }

  async #drain(boardId: number, lane: Waiting[]): Promise<void> {
    this.#lanes.set(boardId, lane);
    while (lane.length > 0) await this.#settle(boardId, takeBatch(lane));
    this.#lanes.delete(boardId);
  }

  async #settle(boardId: number, batch: readonly Waiting[]): Promise<void> {
    try {
      const commands = batch.map(({ command }) => command);
      for (const [index, answer] of (await commitBatch(this.#database, boardId, commands)).entries()) {
        if ('error' in answer) batch[index]?.reject(answer.error);
        else batch[index]?.resolve(answer.result);
      }
    } catch (error) {
      // Only after a certain rollback is it safe to try them one by one, so that the bad one fails alone.
      if (batch.length > 1 && isRolledBack(error)) for (const waiting of batch) await this.#settle(boardId, [waiting]);
      else for (const { reject } of batch) reject(error);
    }
  }
}

/** The oldest commands, up to the first that must be decided alone. */
function takeBatch(lane: Waiting[]): Waiting[] {
  const alone = lane.slice(0, LARGEST_BATCH).findIndex(({ command }) => command.needs.deploys === 'changes');
  return lane.splice(0, alone === -1 ? LARGEST_BATCH : Math.max(alone, 1));
}
