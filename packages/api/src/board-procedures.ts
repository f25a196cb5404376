import { demand, type Permission, type Person, refuse } from '@holdpoint/domain';
import type { OnBoard, Store } from '@holdpoint/store';
import { z } from 'zod';
import { id, workerId } from './fields.ts';
import { personProcedure } from './procedures.ts';

// Each of these finds the board that its input is about, and admits only members whose role grants the permission.

export const boardProcedure = (permission: Permission) =>
  ableTo(permission)
    .input(z.object({ boardId: id }))
    .use(async ({ ctx, input, next }) =>
      next({ ctx: await enter(ctx, permission, { table: 'board', id: input.boardId }) }),
    );

export const topicProcedure = (permission: Permission) =>
  ableTo(permission)
    .input(z.object({ topicId: id }))
    .use(async ({ ctx, input, next }) =>
      next({ ctx: await enter(ctx, permission, { table: 'topic', id: input.topicId }) }),
    );

export const releaseProcedure = (permission: Permission) =>
  ableTo(permission)
    .input(z.object({ releaseId: id }))
    .use(async ({ ctx, input, next }) =>
      next({ ctx: await enter(ctx, permission, { table: 'release', id: input.releaseId }) }),
    );

export const machineProcedure = (permission: Permission) =>
  ableTo(permission)
    .input(z.object({ workerId }))
    .use(async ({ ctx, input, next }) =>
      next({ ctx: await enter(ctx, permission, { table: 'worker', id: input.workerId }) }),
    );

/** Turns away a kind of caller to whom not even the highest role would grant the permission. */
function ableTo(permission: Permission) {
  return personProcedure.use(({ ctx, next }) => {
    demand('owner', ctx.person.via, permission);
    return next();
  });
}

async function enter({ store, person }: { store: Store; person: Person }, permission: Permission, thing: OnBoard) {
  const access = await store.boards.findAccess(person.id, thing);
  if (!access) refuse('not_found', `There is no such ${thing.table}, or you are not a member of its board.`);
  demand(access.role, person.via, permission);
  return access;
}
