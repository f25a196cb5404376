import { demandScope } from '@holdpoint/domain';
import { agentProcedure } from '../procedures.ts';
import type { Action } from './action.ts';
import { ACTIONS, keyOf } from './table.ts';

/** All are mutations, since even a read uses quota. */
function procedureOf(action: Action) {
  return agentProcedure
    .use(({ ctx, next }) => {
      demandScope(ctx.agent, action.scope);
      return next();
    })
    .input(action.input)
    .mutation(({ ctx, input, signal }) => action.perform({ signal, ...ctx }, input as never));
}

export const actionProcedures = Object.fromEntries(ACTIONS.map((action) => [keyOf(action), procedureOf(action)]));
