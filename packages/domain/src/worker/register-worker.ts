import { SYSTEM } from '../audit.ts';
import type { Command } from '../decide.ts';
import type { Draft } from '../draft.ts';
import { LIMITS } from '../limits.ts';
import { refuse } from '../refusal.ts';
import { actorOf, isPending, type Worker } from './worker.ts';

type Registration = Pick<Worker, 'id' | 'name' | 'os' | 'arch' | 'secretSha256' | 'verificationCode'>;

/** Anyone may ask; the machine can do nothing until an owner types in the code that only it was told. */
export const registerWorker = (registration: Registration): Command => ({
  needs: { pendingWorkers: true },
  apply(draft) {
    const pending = draft.workers.where((worker) => isPending(worker, draft.now));
    if (pending.length >= LIMITS.pendingWorkers) expire(draft, toMakeWay(pending, registration) ?? refuseCrowd());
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
    expire(draft, worker);
  },
});

function expire(draft: Draft, { id: workerId }: Worker): void {
  draft.workers.patch(workerId, { status: 'expired' });
  draft.audit(SYSTEM, 'worker.expired', { detail: { workerId } });
}

/**
 * The newest request from the network that has most, if that has at least two more than the newcomer's. So a stranger
 * who takes every place keeps nobody out, and a network's only request is never displaced.
 */
function toMakeWay(pending: Worker[], newcomer: Registration): Worker | undefined {
  const crowdOf = ({ id }: Registration) =>
    pending.filter((other) => networkMarkOf(other.id) === networkMarkOf(id)).length;
  const [first] = pending.toSorted((a, b) => crowdOf(b) - crowdOf(a) || Number(b.createdAt) - Number(a.createdAt));
  return first && crowdOf(first) >= crowdOf(newcomer) + 2 ? first : undefined;
}

/** Machines that asked to join a board from one network have ids that end alike. */
const networkMarkOf = (workerId: string) => workerId.slice(-8);

function refuseCrowd(): never {
  refuse(
    'rate_limited',
    `${LIMITS.pendingWorkers} machines are already waiting on this board. Ask its owner to approve or reject them.`,
  );
}
