import { Shares } from '@holdpoint/api';
import type { GateLimits } from './gate-limits.ts';

/** A request that takes longer is waiting for something else, such as its sender or a Git host, and is no load. */
const WORK_TICKS = 2;
/** Once the first of a line has waited this long, those who would join it are refused at once. */
const LATE_TICKS = 3;
const GIVE_UP_TICKS = 6;

export interface Turn {
  readonly network: string;
  /** Which place it holds, once it has started. */
  ticket?: number;
  start(): void;
  refuse(): void;
}

/**
 * Lets only so many requests work at a time. The rest wait in a line for each network, and the lines take turns, so
 * that whoever causes a crowd is the one who waits in it and is refused.
 */
export class Admission {
  readonly #places: Shares;
  readonly #mostQueued: number;
  /** By ticket: V8 keeps whatever passes through a long-lived map until its next full collection, so no request does. */
  readonly #working = new Map<number | undefined, { network: string; since: number }>();
  #tickets = 0;
  /** With the tick at which each joined. */
  readonly #lines = new Map<string, Map<Turn, number>>();
  #queued = 0;
  #now = 0;

  constructor({ working, queued }: Pick<GateLimits, 'working' | 'queued'>) {
    this.#places = new Shares(working);
    this.#mostQueued = queued;
  }

  get isIdle(): boolean {
    return this.#working.size === 0;
  }

  enter(turn: Turn): void {
    const line = this.#lines.get(turn.network);
    if (!line && this.#places.take(turn.network) === 'taken') this.#start(turn);
    else if (line && (this.#queued >= this.#mostQueued || this.#isLate(line))) turn.refuse();
    else {
      this.#lines.set(turn.network, (line ?? new Map()).set(turn, this.#now));
      this.#queued++;
    }
  }

  /** For a request that has ended, hung up or begun to idle. Harmless to repeat. */
  leave(turn: Turn): void {
    if (this.#working.has(turn.ticket)) this.#free(turn.ticket, turn.network);
    else this.#dequeue(turn);
  }

  tick(): void {
    this.#now++;
    for (const line of this.#lines.values()) {
      for (const [turn, since] of line) {
        if (this.#now - since < GIVE_UP_TICKS) break;
        this.#dequeue(turn);
        turn.refuse();
      }
    }
    for (const [ticket, { network, since }] of this.#working)
      if (this.#now - since >= WORK_TICKS) this.#free(ticket, network);
  }

  #free(ticket: number | undefined, network: string): void {
    this.#working.delete(ticket);
    this.#places.giveBack(network);
    if (this.#queued > 0) this.#callNext();
  }

  #start(turn: Turn): void {
    turn.ticket = ++this.#tickets;
    this.#working.set(turn.ticket, { network: turn.network, since: this.#now });
    turn.start();
  }

  #isLate(line: Map<Turn, number>): boolean {
    const [since = this.#now] = line.values();
    return this.#now - since >= LATE_TICKS;
  }

  #callNext(): void {
    for (const [network, line] of this.#lines) {
      const [turn] = line.keys();
      if (!turn || this.#places.take(network) !== 'taken') continue;
      this.#dequeue(turn);
      // To the back of the lines.
      if (this.#lines.delete(network)) this.#lines.set(network, line);
      this.#start(turn);
      return;
    }
  }

  #dequeue(turn: Turn): void {
    const line = this.#lines.get(turn.network);
    if (!line?.delete(turn)) return;
    this.#queued--;
    if (line.size === 0) this.#lines.delete(turn.network);
  }
}
