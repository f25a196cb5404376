import { attempt, type Decision } from './decision.ts';
import { Draft } from './draft.ts';
import type { Given, IdKind } from './given.ts';
import type { BoardState, Changes } from './state.ts';
import type { TaskKind } from './task/task.ts';
import type { IdempotencyKey } from './topic/once.ts';
import type { ReceiptKey } from './topic/post.ts';

/**
 * What a command reads, beyond the board's own row. Whoever loads it keeps two promises:
 * a task or release that is named here comes with its topic, and every topic comes with all its live tasks.
 */
export interface Needs {
  personId?: number;
  allMembers?: boolean;
  workerId?: string;
  pendingWorkers?: boolean;
  topicId?: number;
  taskId?: number;
  releaseId?: number;
  receipt?: ReceiptKey;
  idempotencyKey?: IdempotencyKey;
  /** Some topic with a develop or deploy queued or running, if the board has one. Such a command is decided alone. */
  approvedWork?: boolean;
  /** The queued tasks that this person approved. */
  approvedBy?: number;
  /** The oldest queued tasks of these kinds. */
  queue?: { kinds: readonly TaskKind[]; count: number };
  /** The tasks that `workerId` holds from this claim. */
  clientClaimId?: string;
  /**
   * The approved deploys, the one in the slot, and every release from the live one to theirs. `changes` is for a command
   * that adds to them or makes one live. It also gets the releases up to that of its own topic or task, each with its
   * topic, and it is decided alone, because it would outdate what was loaded for its neighbours.
   */
  deploys?: 'reads' | 'changes';
  /** The ids that it nearly always takes, so that they come with the rest. It may take more, or leave these unused. */
  newIds?: readonly IdKind[];
}

export interface Command<Result = void> {
  needs: Needs;
  apply(draft: Draft): Result;
}

/** The one entry to a board's rules. The same state, command and givens always lead to the same decision. */
export function decide<Result>(state: BoardState, command: Command<Result>, given: Given): Decision<Result, Changes> {
  return attempt(new Draft(state, given), command.apply);
}
