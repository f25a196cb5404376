import * as rules from '@holdpoint/domain';
import { z } from 'zod';
import { newToken } from '../auth/tokens.ts';
import { id } from '../fields.ts';
import { sessionProcedure } from '../procedures.ts';

export const rotateToken = sessionProcedure.input(z.object({ agentId: id })).mutation(async ({ ctx, input }) => {
  const { token, tokenSha256 } = newToken('vagent_');
  await ctx.store.workspaces.change(ctx.person.id, rules.rotateToken({ ...input, tokenSha256, by: ctx.person }));
  return { token };
});
