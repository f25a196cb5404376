import type { Claim, Task } from '@holdpoint/domain';

type ClaimColumns = Omit<Claim, 'token'> & { claimToken: string };
type NoClaim = Record<keyof ClaimColumns, null>;

/** A task with its claim spread over columns, where constraints and indexes can see it. */
export type TaskRow = Omit<Task, 'claim'> & (ClaimColumns | NoClaim);

// Field by field, since each claim and post passes here, and adding fields to a spread costs Node 20 microseconds.

export function toTaskRow(task: Task): Record<keyof TaskRow, unknown> {
  const { id, boardId, topicId, kind, status, attempt, approval, holdsSlot, outcomeUnknown, createdAt, claim } = task;
  return {
    id,
    boardId,
    topicId,
    kind,
    status,
    attempt,
    approval,
    holdsSlot,
    outcomeUnknown,
    createdAt,
    workerId: claim?.workerId,
    workerName: claim?.workerName,
    claimToken: claim?.token,
    clientClaimId: claim?.clientClaimId,
    leaseSeconds: claim?.leaseSeconds,
    leaseUntil: claim?.leaseUntil,
  };
}

export function fromTaskRow(row: TaskRow): Task {
  const { id, boardId, topicId, kind, status, attempt, approval, holdsSlot, outcomeUnknown, createdAt } = row;
  const { workerId, workerName, claimToken: token, clientClaimId, leaseSeconds, leaseUntil } = row;
  const claim = workerId === null ? null : { workerId, workerName, token, clientClaimId, leaseSeconds, leaseUntil };
  // That `approval` fits `kind` is the constraint task_approved_by_a_person.
  return { id, boardId, topicId, kind, status, attempt, approval, holdsSlot, outcomeUnknown, createdAt, claim } as Task;
}
