import { adminProcedure } from '../procedures.ts';

export const listInvitations = adminProcedure.query(async ({ ctx }) => ({ items: await ctx.store.invitations.list() }));
