import * as rules from '@holdpoint/domain';
import { LIMITS, TASK_KINDS } from '@holdpoint/domain';
import { z } from 'zod';
import { inRange, opaque, taskKinds } from '../fields.ts';
import { workerProcedure } from '../procedures.ts';

/** Hands out the oldest tasks that the worker may take, waiting up to `wait` seconds for one. Waiting holds no connection. */
export const claimTasks = workerProcedure
  .input(
    z.object({
      wait: inRange(LIMITS.waitSeconds).default(LIMITS.waitSeconds.default),
      kinds: taskKinds.default([...TASK_KINDS]),
      max: inRange(LIMITS.tasksPerClaim).default(LIMITS.tasksPerClaim.default),
      leaseSeconds: inRange(LIMITS.leaseSeconds).default(LIMITS.leaseSeconds.default),
      clientClaimId: opaque.optional(),
    }),
  )
  .mutation(async ({ ctx, input: { wait, ...claim }, signal }) => {
    const { store, boardId, workerId, worker, closing, visit } = ctx;
    await store.workers.known.noteAsking(worker, claim.kinds);
    const { needs, apply } = rules.claimTasks({ workerId, ...claim });
    const tasks = await store.boards.awaitTasks({
      boardId,
      kinds: claim.kinds,
      seconds: wait,
      signal,
      isClosing: () => closing.aborted,
      idle: (sleep) => visit.idle(sleep),
      look: () =>
        store.boards.change(boardId, {
          needs,
          apply: (draft: rules.Draft) => ({ tasks: apply(draft), allowed: draft.workers.get(workerId).kinds }),
        }),
    });
    if (signal?.aborted && !closing.aborted) await store.workers.known.noteHangUp(worker, claim.kinds);
    return tasks;
  });
