import { personProcedure } from '../procedures.ts';

export const listAgents = personProcedure.query(async ({ ctx }) => ({
  items: await ctx.store.agents.list(ctx.person.id, ctx.settings.agentLimits),
}));
