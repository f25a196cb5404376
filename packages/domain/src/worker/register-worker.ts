import { SYSTEM } from '../audit.ts';
import type { Command } from '../decide.ts';
import { LIMITS } from '../limits.ts';
import { refuse } from '../refusal.ts';
import { actorOf, isPending, type Worker } from './worker.ts';

type Registration = Pick<Worker, 'id' | 'name' | 'os' | 'arch' | 'secretSha256' | 'verificationCode'>;

/** Anyone may ask; the machine can do nothing until an owner types in the code that only it was told. */
export const registerWorker = (registration: Registration): Command => ({
  needs: { pendingWorkers: true },
  apply(draft) {
    if (draft.workers.where((worker) => isPending(worker, draft.now)).length >= LIMITS.pendingWorkers) {
      refuse(
        'rate_limited',
        `${LIMITS.pendingWorkers} machines are already waiting on this board. Ask its owner to approve or reject them.`,
      );
    }
    const worker = draft.workers.put({
      ...registration,
      boardId: draft.board.id,
      status: 'pending',
      kinds: [],
      version: null,
      updateState: null,
      createdAt: draft.now,
    });
    draft.audit(actorOf(worker), 'worker.registered', { detail: { os: worker.os, arch: worker.arch } });
    draft.notify('machine.waiting', { workerId: worker.id });
  },
});

export const expireRegistration = (workerId: string): Command => ({
  needs: { workerId },
  apply(draft) {
    const worker = draft.workers.find(workerId);
    if (worker?.status !== 'pending' || isPending(worker, draft.now)) return;
    draft.workers.patch(workerId, { status: 'expired' });
    draft.audit(SYSTEM, 'worker.expired', { detail: { workerId } });
  },
});
