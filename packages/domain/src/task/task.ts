import type { Draft } from '../draft.ts';

export const TASK_KINDS = ['reply', 'develop', 'deploy'] as const;
export type TaskKind = (typeof TASK_KINDS)[number];

/** `waiting` is a reply queued behind a running one. Keeping it apart means that any `queued` reply can be claimed. */
export type LiveStatus = 'waiting' | 'queued' | 'claimed';
export type EndStatus = 'done' | 'expired' | 'released' | 'cancelled' | 'superseded' | 'lapsed';

export interface Claim {
  workerId: string;
  workerName: string;
  token: string;
  clientClaimId: string | null;
  leaseSeconds: number;
  leaseUntil: Date;
}

interface Approval {
  personId: number;
  personName: string;
  /** The system post that records it. */
  postId: number;
}

export interface PlanApproval extends Approval {
  planPostId: number;
}

export interface DeployApproval extends Approval {
  releaseId: number;
  commitSha: string;
  isRollback: boolean;
  /** The other releases that the person was told it ships or reverts. */
  affects: number[];
}

/** Only a reply needs nobody's approval: no other kind of task can be written down without one. */
export type Work =
  | { kind: 'reply'; approval: null }
  | { kind: 'develop'; approval: PlanApproval }
  | { kind: 'deploy'; approval: DeployApproval };

export type Task = Work & {
  id: number;
  boardId: number;
  topicId: number;
  status: LiveStatus | EndStatus;
  /** From 1; each expiry uses one up. */
  attempt: number;
  /** The current claim, or the one under which the task ended. */
  claim: Claim | null;
  /** A deploy that is running, or may be. A board has at most one. */
  holdsSlot: boolean;
  /** A deploy that was claimed and ended with no result. Its worker may still send one. */
  outcomeUnknown: boolean;
  createdAt: Date;
};

export type DeployTask = Task & { kind: 'deploy' };
export type ClaimedTask = Task & { claim: Claim };

export function isLive(task: Task): task is Task & { status: LiveStatus } {
  return task.status === 'waiting' || task.status === 'queued' || task.status === 'claimed';
}

export function oldestFirst<Sorted extends Task>(tasks: Sorted[]): Sorted[] {
  return tasks.sort((a, b) => a.id - b.id);
}

export function liveTasks(draft: Draft, topicId: number): Task[] {
  return oldestFirst(draft.tasks.where((task) => task.topicId === topicId && isLive(task)));
}

export function queueTask(draft: Draft, topicId: number, work: Work, status: 'queued' | 'waiting' = 'queued'): void {
  draft.tasks.put({
    id: draft.given.nextId('task'),
    boardId: draft.board.id,
    topicId,
    status,
    attempt: 1,
    claim: null,
    holdsSlot: false,
    outcomeUnknown: false,
    createdAt: draft.now,
    ...work,
  });
}
