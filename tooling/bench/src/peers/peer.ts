import type { Connection } from '@holdpoint/store';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { sha256 } from './wire.ts';

export interface Worker {
  id: string;
  boardId: number;
  secret: string;
}

export interface Setting {
  /** An empty database of the peer's own. */
  connection: Exclude<Connection, string>;
  poolSize: number;
  workers: Worker[];
  /** A script's or an agent's. */
  token: string;
}

/** Counts of what the work leaves behind, which must all rise by one with each step. */
export type Tally = Record<string, number>;

/** Adds its routes to the app, and gives what the benchmark needs between rounds. */
export type Peer = (
  app: FastifyInstance,
  setting: Setting,
) => Promise<{ queue?(boardIds: number[], each: number): Promise<unknown>; tally(): Promise<Tally> }>;

export function workerOf({ headers }: FastifyRequest) {
  return { workerId: String(headers['x-mai-worker-id']), secretSha256: sha256(String(headers['x-mai-secret'])) };
}

export function bearerOf({ headers }: FastifyRequest): string {
  return sha256(headers.authorization?.slice('Bearer '.length) ?? '');
}
