import { refuse, setRole } from '@holdpoint/domain';
import { z } from 'zod';
import { boardProcedure } from '../board-procedures.ts';
import { email, role } from '../fields.ts';

/** For someone who is a member already, this sets their role. */
export const addMember = boardProcedure('manage')
  .input(z.object({ email, role }))
  .mutation(async ({ ctx, input: { email, role } }) => {
    const account = await ctx.store.people.find({ email });
    if (!account) refuse('not_found', `Nobody here has the address ${email}. An administrator can invite them.`);
    if (!account.emailConfirmed) {
      refuse(
        'address_not_confirmed',
        `${email} is not confirmed, so that account may be anyone's. An administrator's invitation confirms it.`,
      );
    }
    await ctx.store.boards.change(ctx.boardId, setRole({ by: ctx.person, personId: account.id, role, admit: true }));
  });
