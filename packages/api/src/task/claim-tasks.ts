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
  .mutation(
    async ({ ctx: { store, boardId, workerId, notedKinds, closing, visit }, input: { wait, ...claim }, signal }) => {
      if (claim.kinds.some((kind) => !notedKinds.includes(kind))) await store.workers.noteAsking(workerId, claim.kinds);
      const deadline = Date.now() + wait * 1000;
      using watch = store.feed.watch([`work:${boardId}`]);
      for (;;) {
        const tasks = await store.boards.change(boardId, rules.claimTasks({ ...claim, workerId }));
        if (tasks.length > 0 || closing.aborted || Date.now() >= deadline) return tasks;
        const hints = await visit.idle(() => watch.next(deadline - Date.now(), signal));
        if (signal?.aborted && !closing.aborted) await store.workers.noteHangUp(workerId, claim.kinds);
        // Nothing is claimed for a worker that has hung up, since nobody would do the task.
        if (hints.length === 0 || signal?.aborted || closing.aborted) return [];
      }
    },
  );
