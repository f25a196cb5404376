import type { TaskKind } from '@holdpoint/domain';
import { LRUCache } from 'lru-cache';
import type { Database } from '../commit.ts';
import { together } from '../together.ts';
import { noteAsking, noteHangUp } from './asking.ts';
import { findWorkers, type WorkerCredentials, type WorkerIdentity } from './find-worker.ts';

/** Finds workers by their credentials, and remembers those that were busy a moment ago. */
export function knownWorkers(database: Database) {
  const lookUp = together(database, findWorkers);
  const recent = new LRUCache<string, { secretSha256: string; worker: WorkerIdentity }>({ max: 1000, ttl: 1000 });

  async function find(credentials: WorkerCredentials): Promise<WorkerIdentity | undefined> {
    const worker = await lookUp(credentials);
    if (worker) recent.set(worker.id, { secretSha256: credentials.secretSha256, worker });
    return worker;
  }

  /**
   * A worker's secret and board never change, but it may have been revoked since. So this is only for a call that goes
   * straight to a command, which admits the worker again under the board's lock.
   */
  function recall({ id, secretSha256 }: WorkerCredentials): WorkerIdentity | undefined {
    const known = recent.get(id);
    return known?.secretSha256 === secretSha256 ? known.worker : undefined;
  }

  const forgetting = (note: typeof noteAsking) => async (workerId: string, kinds: readonly TaskKind[]) => {
    await note(database, workerId, kinds);
    recent.delete(workerId);
  };
  return { find, recall, noteAsking: forgetting(noteAsking), noteHangUp: forgetting(noteHangUp) };
}
