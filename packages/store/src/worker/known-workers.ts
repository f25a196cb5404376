import type { TaskKind } from '@holdpoint/domain';
import { LRUCache } from 'lru-cache';
import type { Database } from '../commit.ts';
import { together } from '../together.ts';
import { forgetOldAsking, noteAsking, noteHangUp, renewContacts } from './asking.ts';
import { findWorkers, type WorkerCredentials, type WorkerIdentity } from './find-worker.ts';

/** The workers that call this server. One that comes or goes is noted at once, and all that stay in one statement later. */
export class KnownWorkers {
  readonly #database: Database;
  readonly #lookUp: (credentials: WorkerCredentials) => Promise<WorkerIdentity | undefined>;
  readonly #recent = new LRUCache<string, { secretSha256: string; worker: WorkerIdentity }>({ max: 1000, ttl: 1000 });
  /** Who has called since the last renewal, with the kinds that they asked for. */
  #called = new Map<string, readonly TaskKind[]>();

  constructor(database: Database) {
    this.#database = database;
    this.#lookUp = together(database, findWorkers);
  }

  async find(credentials: WorkerCredentials): Promise<WorkerIdentity | undefined> {
    const worker = await this.#lookUp(credentials);
    if (!worker) return undefined;
    this.#recent.set(worker.id, { secretSha256: credentials.secretSha256, worker });
    if (!this.#called.has(worker.id)) this.#called.set(worker.id, []);
    return worker;
  }

  /**
   * A worker's secret and board never change, but it may have been revoked since. So this is only for a call that goes
   * straight to a command, which admits the worker again under the board's lock.
   */
  recall({ id, secretSha256 }: WorkerCredentials): WorkerIdentity | undefined {
    const known = this.#recent.get(id);
    return known?.secretSha256 === secretSha256 ? known.worker : undefined;
  }

  async noteAsking({ id, notedKinds }: WorkerIdentity, kinds: readonly TaskKind[]): Promise<void> {
    if (kinds.every((kind) => notedKinds.includes(kind))) {
      this.#called.set(id, [...new Set([...kinds, ...(this.#called.get(id) ?? [])])]);
      return;
    }
    await noteAsking(this.#database, id, kinds);
    this.#recent.delete(id);
  }

  async noteHangUp({ id }: WorkerIdentity, kinds: readonly TaskKind[]): Promise<void> {
    await noteHangUp(this.#database, id, kinds);
    this.#recent.delete(id);
  }

  /** To be run every few seconds. */
  async renew(): Promise<void> {
    const called = this.#called;
    this.#called = new Map();
    if (called.size > 0) await renewContacts(this.#database, called);
    await forgetOldAsking(this.#database);
  }
}
