import type { Person } from '../audit.ts';
import { authorize } from '../board/roles.ts';
import type { Command } from '../decide.ts';
import type { Draft } from '../draft.ts';
import { refuse } from '../refusal.ts';
import { TASK_KINDS, type TaskKind } from '../task/task.ts';
import { isPending, type Worker } from './worker.ts';

interface OnWorker {
  by: Person;
  workerId: string;
}

interface Grant extends OnWorker {
  kinds: readonly TaskKind[];
}

export const approveWorker = (input: Grant & { verificationCode: string }): Command =>
  manage(input, (draft, worker) => {
    if (worker.status !== 'pending') refuse('wrong_state', 'This machine is already approved.');
    if (asTyped(input.verificationCode) !== asTyped(worker.verificationCode)) {
      refuse('bad_input', 'That is not the code that this machine printed. Check that it is the machine you mean.');
    }
    grant(draft, input, 'worker.approved');
  });

export const setWorkerKinds = (input: Grant): Command =>
  manage(input, (draft, worker) => {
    if (worker.status !== 'approved') refuse('wrong_state', 'Approve this machine first.');
    grant(draft, input, 'worker.kinds_set');
  });

/** Also rejects a pending machine. What the worker holds is left to expire. */
export const revokeWorker = (input: OnWorker): Command =>
  manage(input, (draft, { id }) => {
    draft.workers.patch(id, { status: 'revoked' });
    draft.audit(input.by, 'worker.revoked', { detail: { workerId: id } });
  });

function manage({ by, workerId }: OnWorker, change: (draft: Draft, worker: Worker) => void): Command {
  return {
    needs: { personId: by.id, workerId },
    apply(draft) {
      authorize(draft, by, 'manage');
      const worker = draft.workers.find(workerId);
      if (!worker || !(worker.status === 'approved' || isPending(worker, draft.now))) {
        refuse('not_found', 'This machine was revoked, or waited too long. Register it again.');
      }
      change(draft, worker);
    },
  };
}

function grant(draft: Draft, { by, workerId, kinds: chosen }: Grant, action: `worker.${string}`): void {
  const kinds = TASK_KINDS.filter((kind) => chosen.includes(kind));
  draft.workers.patch(workerId, { status: 'approved', kinds });
  draft.audit(by, action, { detail: { workerId, kinds } });
}

/** Case, dashes and spaces do not matter in a code that was read off another screen. */
function asTyped(code: string): string {
  return code.toUpperCase().replace(/[^A-Z0-9]/g, '');
}
