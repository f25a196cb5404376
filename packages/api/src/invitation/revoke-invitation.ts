import { z } from 'zod';
import { id } from '../fields.ts';
import { adminProcedure } from '../procedures.ts';

export const revokeInvitation = adminProcedure
  .input(z.object({ invitationId: id }))
  .mutation(({ ctx, input }) => ctx.store.invitations.revoke(ctx.person, input.invitationId));
