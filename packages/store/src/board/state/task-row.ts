import type { Claim, Task } from '@holdpoint/domain';

type ClaimColumns = Omit<Claim, 'token'> & { claimToken: string };
type NoClaim = Record<keyof ClaimColumns, null>;

/** A task with its claim spread over columns, where constraints and indexes can see it. */
export type TaskRow = Omit<Task, 'claim'> & (ClaimColumns | NoClaim);

const NO_CLAIM: NoClaim = {
  workerId: null,
  workerName: null,
  claimToken: null,
  clientClaimId: null,
  leaseSeconds: null,
  leaseUntil: null,
};

export function toTaskRow({ claim, ...task }: Task): TaskRow {
  if (!claim) return { ...task, ...NO_CLAIM };
  const { token: claimToken, ...rest } = claim;
  return { ...task, ...rest, claimToken };
}

export function fromTaskRow(row: TaskRow): Task {
  const { workerId, workerName, claimToken: token, clientClaimId, leaseSeconds, leaseUntil, ...task } = row;
  const claim = workerId === null ? null : { workerId, workerName, token, clientClaimId, leaseSeconds, leaseUntil };
  // That `approval` fits `kind` is the constraint task_approved_by_a_person.
  return { ...task, claim } as Task;
}
