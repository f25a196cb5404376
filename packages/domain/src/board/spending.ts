import { type Person, SYSTEM } from '../audit.ts';
import type { Command } from '../decide.ts';
import type { Draft } from '../draft.ts';
import type { TaskKind } from '../task/task.ts';
import type { Board } from './board.ts';
import { authorize } from './roles.ts';

/** Money is counted in whole millionths of a dollar, so that ten costs of 0.1 do reach a cap of 1. */
const MICRO = 1_000_000;

/** Months are UTC's, written as 2030-01. */
function monthOf(now: Date): string {
  return now.toISOString().slice(0, 7);
}

function spentIn(board: Board, now: Date): number {
  return board.spentMonth === monthOf(now) ? board.spentMicroUsd : 0;
}

function isCapReached(board: Board, now: Date): boolean {
  return board.monthlyCapMicroUsd !== null && spentIn(board, now) >= board.monthlyCapMicroUsd;
}

/** A deploy is never held back: it may be the rollback that ends an outage. */
export function isHeldByCap(board: Board, kind: TaskKind, now: Date): boolean {
  return kind !== 'deploy' && isCapReached(board, now);
}

/** The cap and this month's reported costs, in dollars. */
export function budgetOf(board: Board, now: Date) {
  return {
    month: monthOf(now),
    spentUsd: spentIn(board, now) / MICRO,
    capUsd: board.monthlyCapMicroUsd === null ? null : board.monthlyCapMicroUsd / MICRO,
    isReached: isCapReached(board, now),
  };
}

export function spend(draft: Draft, costUsd: number): void {
  const { board, now } = draft;
  const spentMicroUsd = Math.min(spentIn(board, now) + Math.round(costUsd * MICRO), Number.MAX_SAFE_INTEGER);
  draft.patchBoard({ spentMonth: monthOf(now), spentMicroUsd });
  const { isReached, ...detail } = budgetOf(draft.board, now);
  if (isReached && !isCapReached(board, now)) draft.audit(SYSTEM, 'board.cap_reached', { detail });
}

/** Null lifts the cap. What the month has already cost counts, and tasks that are running go on. */
export const setMonthlyCap = ({ by, capUsd }: { by: Person; capUsd: number | null }): Command => ({
  needs: { personId: by.id },
  apply(draft) {
    authorize(draft, by, 'manage');
    const before = budgetOf(draft.board, draft.now).capUsd;
    if (before === capUsd) return;
    draft.patchBoard({ monthlyCapMicroUsd: capUsd === null ? null : Math.round(capUsd * MICRO) });
    draft.audit(by, 'board.cap_set', { detail: { before, capUsd } });
  },
});
