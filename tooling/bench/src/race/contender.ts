import { randomBytes } from 'node:crypto';
import type { Call, Headers } from '../load.ts';
import type { Tally, Worker } from '../peers/peer.ts';
import type { Processes } from '../usage.ts';

/** A server in a race. All take the same requests. */
export interface Contender extends Processes {
  name: string;
  call: Call;
  boardIds: number[];
  workers: Headers[];
  /** For opening topics, or for an agent's reads. */
  bearer: Headers;
  /** Queues this many tasks on each board. */
  queue(each: number): Promise<unknown>;
  tally(): Promise<Tally>;
  /** Leaves no upkeep to fall into a round, and the planner with fresh statistics. */
  settle(): Promise<unknown>;
}

export interface Crew {
  boards: number;
  workers: number;
}

export function newWorkers(boardIds: readonly number[], count: number): Worker[] {
  return Array.from({ length: count }, (_, index) => ({
    id: `w_${randomBytes(10).toString('hex')}`,
    boardId: Number(boardIds[index % boardIds.length]),
    secret: randomBytes(32).toString('hex'),
  }));
}

export const headersOf = ({ id, secret }: Worker): Headers => ({ 'x-mai-worker-id': id, 'x-mai-secret': secret });
