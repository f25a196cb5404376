import type { Database } from '../commit.ts';
import { isRolledBack } from '../errors.ts';
import type { Aggregate, Recorded } from './aggregate.ts';
import { commitBatch } from './commit-batch.ts';

const LARGEST_BATCH = 64;

interface Waiting<Command> {
  command: Command;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

/**
 * One lane for each board or workspace, with one commit in flight. Commands that arrive meanwhile share the next commit;
 * an idle lane never waits to fill one. A lock that is held elsewhere ties up one connection, and no other lane.
 */
export class Lanes<Command, State, Changes extends Recorded> {
  readonly #database: Database;
  readonly #aggregate: Aggregate<Command, State, Changes>;
  readonly #lanes = new Map<number, Waiting<Command>[]>();

  constructor(database: Database, aggregate: Aggregate<Command, State, Changes>) {
    this.#database = database;
    this.#aggregate = aggregate;
  }

  /** Resolves with the command's result once that is durable. Rejects with its `Refusal`, if it is refused. */
  readonly change = <Result>(id: number, command: Command & { apply(draft: never): Result }): Promise<Result> =>
    new Promise((resolve, reject) => {
      const waiting = { command, resolve, reject };
      const lane = this.#lanes.get(id);
      if (lane) lane.push(waiting);
      else void this.#drain(id, [waiting]);
    });

  async #drain(id: number, lane: Waiting<Command>[]): Promise<void> {
    this.#lanes.set(id, lane);
    while (lane.length > 0) await this.#settle(id, this.#takeBatch(lane));
    this.#lanes.delete(id);
  }

  /** The oldest commands, up to the first that must be decided alone. */
  #takeBatch(lane: Waiting<Command>[]): Waiting<Command>[] {
    const alone = lane.slice(0, LARGEST_BATCH).findIndex(({ command }) => this.#aggregate.goesAlone(command));
    return lane.splice(0, alone === -1 ? LARGEST_BATCH : Math.max(alone, 1));
  }

  async #settle(id: number, batch: readonly Waiting<Command>[]): Promise<void> {
    try {
      const commands = batch.map(({ command }) => command);
      for (const [index, answer] of (await commitBatch(this.#database, this.#aggregate, id, commands)).entries()) {
        if ('error' in answer) batch[index]?.reject(answer.error);
        else batch[index]?.resolve(answer.result);
      }
    } catch (error) {
      // Only after a certain rollback is it safe to try them one by one, so that the bad one fails alone.
      if (batch.length > 1 && isRolledBack(error)) for (const waiting of batch) await this.#settle(id, [waiting]);
      else for (const { reject } of batch) reject(error);
    }
  }
}
