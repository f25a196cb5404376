import { isHeldByCap } from '../board/spending.ts';
import type { Command } from '../decide.ts';
import { nextDeploy } from '../deploy/next-deploy.ts';
import type { Draft } from '../draft.ts';
import { secondsAfter } from '../time.ts';
import { allows, move } from '../topic/transitions.ts';
import { actorOf, admitWorker, type Worker } from '../worker/worker.ts';
import { isHeld } from './holding.ts';
import { type ClaimedTask, oldestFirst, type Task, type TaskKind } from './task.ts';

interface ClaimTasks {
  workerId: string;
  kinds: readonly TaskKind[];
  max: number;
  leaseSeconds: number;
  /** A repeat with the same one gets the same tasks, so a lost answer strands nothing. */
  clientClaimId?: string | undefined;
}

export const claimTasks = (input: ClaimTasks): Command<ClaimedTask[]> => ({
  needs: {
    workerId: input.workerId,
    clientClaimId: input.clientClaimId,
    queue: { kinds: input.kinds.filter((kind) => kind !== 'deploy'), count: input.max },
    deploys: input.kinds.includes('deploy') ? 'reads' : undefined,
  },
  apply(draft) {
    const worker = admitWorker(draft, input.workerId);
    const held = heldFromSameClaim(draft, input);
    if (held.length > 0 || draft.board.status === 'paused') return held;

    const kinds = input.kinds.filter(
      (kind) => worker.kinds.includes(kind) && !isHeldByCap(draft.board, kind, draft.now),
    );
    return offers(draft, kinds)
      .slice(0, input.max)
      .map((task) => hand(draft, task, worker, input));
  },
});

function heldFromSameClaim(draft: Draft, { workerId, clientClaimId }: ClaimTasks): ClaimedTask[] {
  if (clientClaimId === undefined) return [];
  const tasks = draft.tasks.where(({ claim }) => claim?.workerId === workerId && claim.clientClaimId === clientClaimId);
  return oldestFirst(tasks.filter((task) => isHeld(task, draft.now)));
}

function offers(draft: Draft, kinds: readonly TaskKind[]): Task[] {
  const tasks = draft.tasks.where(
    ({ status, kind }) => status === 'queued' && kind !== 'deploy' && kinds.includes(kind),
  );
  const deploy = kinds.includes('deploy') ? nextDeploy(draft) : undefined;
  return oldestFirst(deploy ? [...tasks, deploy] : tasks);
}

function hand(draft: Draft, task: Task, worker: Worker, { leaseSeconds, clientClaimId }: ClaimTasks): ClaimedTask {
  const { id: taskId, topicId, kind, attempt } = task;
  // A develop that is offered again finds its topic already `developing`.
  if (kind === 'develop' && allows(draft.topics.get(topicId).status, 'developClaimed'))
    move(draft, topicId, 'developClaimed');
  if (kind === 'deploy') move(draft, topicId, 'deployClaimed');
  draft.audit(actorOf(worker), 'task.claimed', { topicId, detail: { taskId, kind, attempt } });
  const claim = {
    workerId: worker.id,
    workerName: worker.name,
    token: draft.given.newClaimToken(),
    clientClaimId: clientClaimId ?? null,
    leaseSeconds,
    leaseUntil: secondsAfter(draft.now, leaseSeconds),
  };
  return draft.tasks.put({ ...task, status: 'claimed', holdsSlot: kind === 'deploy', claim });
}
