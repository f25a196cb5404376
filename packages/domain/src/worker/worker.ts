import type { Actor } from '../audit.ts';
import type { Draft } from '../draft.ts';
import { LIMITS } from '../limits.ts';
import { refuse } from '../refusal.ts';
import type { TaskKind } from '../task/task.ts';
import { secondsAfter } from '../time.ts';

/** A machine's standing on one board. */
export interface Worker {
  id: string;
  boardId: number;
  name: string;
  os: string;
  arch: string;
  /** The machine makes its own secret, which the server never stores. */
  secretSha256: string;
  verificationCode: string;
  status: 'pending' | 'approved' | 'revoked' | 'expired';
  /** What it may claim. */
  kinds: TaskKind[];
  version: string | null;
  updateState: string | null;
  createdAt: Date;
}

/** One answer for unknown, wrong, pending and revoked credentials, so that it tells a stranger nothing. */
export function refuseWorker(): never {
  refuse(
    'unauthorized_or_pending',
    "These credentials are not those of an approved machine. If it has just registered, approve it in the board's settings.",
  );
}

/** Checks the worker as it stands in this very commit, so that a revocation also ends claims that were already waiting. */
export function admitWorker(draft: Draft, workerId: string): Worker {
  const worker = draft.workers.find(workerId);
  return worker?.status === 'approved' ? worker : refuseWorker();
}

export function isPending(worker: Worker, now: Date): boolean {
  return worker.status === 'pending' && secondsAfter(worker.createdAt, LIMITS.pendingWorkerSeconds) > now;
}

export function actorOf({ id, name }: Worker): Actor {
  return { kind: 'worker', id, name };
}
