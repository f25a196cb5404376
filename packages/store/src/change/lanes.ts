import { type Database, readAndCommit } from '../commit.ts';
import { isRolledBack } from '../errors.ts';
import type { Aggregate, Recorded } from './aggregate.ts';
import { type Answer, decideBatch } from './decide-batch.ts';

const LARGEST_BATCH = 64;
const LONGEST_LANE = 10_000;
/** A batch that takes longer no longer keeps the other lanes waiting. */
const PATIENCE_MS = 20;

interface Waiting<Command> {
  command: Command;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

/** The front of a lane. */
interface Taken<Command> {
  id: number;
  waiting: Waiting<Command>[];
}

/**
 * One lane of commands for each board or workspace. Those that arrive while a commit is in flight share the next one,
 * whichever their lanes; an idle server never waits to fill one. A lane is in one commit at a time, so it keeps its order.
 */
export class Lanes<Command, State, Changes extends Recorded, Rows> {
  readonly #database: Database;
  readonly #aggregate: Aggregate<Command, State, Changes, Rows>;
  readonly #lanes = new Map<number, Waiting<Command>[]>();
  readonly #inFlight = new Set<number>();
  #isRunning = false;

  constructor(database: Database, aggregate: Aggregate<Command, State, Changes, Rows>) {
    this.#database = database;
    this.#aggregate = aggregate;
  }

  /** Resolves with the command's result once that is durable. Rejects with its `Refusal`, if it is refused. */
  readonly change = <Result>(id: number, command: Command & { apply(draft: never): Result }): Promise<Result> =>
    new Promise((resolve, reject) => {
      const lane = this.#lanes.get(id) ?? [];
      if (lane.length >= LONGEST_LANE) {
        throw Object.assign(new Error(`Too many commands wait for the database.`), { code: 'QUEUE_TIMEOUT' });
      }
      lane.push({ command, resolve, reject });
      this.#lanes.set(id, lane);
      this.#start();
    });

  #start(): void {
    if (this.#isRunning || this.#lanes.size === 0) return;
    this.#isRunning = true;
    // After the requests that have arrived together with this one.
    setImmediate(() => void this.#run());
  }

  async #run(): Promise<void> {
    for (let batch = this.#take(); batch.length > 0; batch = this.#take()) {
      await waitAtMost(PATIENCE_MS, this.#settle(batch));
    }
    this.#isRunning = false;
  }

  /** From each lane in turn, the oldest commands up to the first that must be decided alone. */
  #take(): Taken<Command>[] {
    const batch: Taken<Command>[] = [];
    let room = LARGEST_BATCH;
    for (const [id, lane] of this.#lanes) {
      if (room === 0) break;
      if (this.#inFlight.has(id)) continue;
      const alone = lane.slice(0, room).findIndex(({ command }) => this.#aggregate.goesAlone(command));
      const waiting = lane.splice(0, alone === -1 ? room : Math.max(alone, 1));
      batch.push({ id, waiting });
      room -= waiting.length;
      this.#inFlight.add(id);
      this.#lanes.delete(id);
      if (lane.length > 0) this.#lanes.set(id, lane);
    }
    return batch;
  }

  async #settle(batch: readonly Taken<Command>[]): Promise<void> {
    const left = await this.#commit(batch);
    for (const taken of batch) {
      if (left.includes(taken)) void this.#retry(taken, batch.length === 1);
      else this.#free(taken.id);
    }
  }

  /** By itself, a lane waits for its lock. If the database refuses it, the bad command is found by trying them one by one. */
  async #retry({ id, waiting }: Taken<Command>, wasAlone: boolean): Promise<void> {
    if (wasAlone || (await this.#commit([{ id, waiting }])).length > 0)
      for (const one of waiting) await this.#commit([{ id, waiting: [one] }]);
    this.#free(id);
  }

  #free(id: number): void {
    this.#inFlight.delete(id);
    this.#start();
  }

  /** Answers the callers, but for the lanes that it returns: nothing of those was written, and they can be tried again. */
  async #commit(batch: readonly Taken<Command>[]): Promise<readonly Taken<Command>[]> {
    const parcels = batch.map(({ id, waiting }) => ({ id, commands: waiting.map(({ command }) => command) }));
    try {
      const { first, work } = decideBatch(this.#aggregate, parcels);
      const answers = await readAndCommit(this.#database, first, work);
      // If others wait, their load goes out first, so that the database works while these are answered.
      if (this.#lanes.size > 0) setImmediate(answerCallers, batch, answers);
      else answerCallers(batch, answers);
      return batch.filter(({ id }) => !answers.has(id));
    } catch (error) {
      const callers = batch.flatMap(({ waiting }) => waiting);
      // Only after a certain rollback is it safe to try again.
      if (callers.length > 1 && isRolledBack(error)) return batch;
      for (const { reject } of callers) reject(error);
      return [];
    }
  }
}

function answerCallers(batch: readonly Taken<unknown>[], answers: Map<number, Answer[]>): void {
  for (const { id, waiting } of batch) {
    for (const [index, answer] of answers.get(id)?.entries() ?? []) {
      if ('error' in answer) waiting[index]?.reject(answer.error);
      else waiting[index]?.resolve(answer.result);
    }
  }
}

function waitAtMost(ms: number, work: Promise<void>): Promise<void> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, ms);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
