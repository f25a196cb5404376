import * as rules from '@holdpoint/domain';
import type { Store } from '@holdpoint/store';
import { z } from 'zod';
import { adminProcedure } from '../procedures.ts';
import { chooseRepository } from '../repository/choose-repository.ts';
import type { MachineOffer } from './welcome-links.ts';

/** Finds or makes the board, and has the link's machine ask to join it. Approving it is left to `worker.approve`. */
export const registerMachine = adminProcedure
  .input(z.object({ token: z.string().trim() }))
  .mutation(async ({ ctx, input }) => {
    const offer = ctx.welcomeLinks.get('machine', input.token);

    async function createBoard(): Promise<number> {
      const repository = await chooseRepository(ctx, offer.repository, offer.branch, null);
      const name = offer.repository.name.replace(/^.*\//, '').slice(0, rules.LIMITS.nameLength);
      const command = rules.createBoard({ by: ctx.person, name, defaultBranch: offer.branch, repository });
      return (await ctx.store.boards.create(command)).id;
    }

    const boardId = (await findOwnBoard(ctx.store, ctx.person.id, offer)) ?? (await createBoard());
    const { workerId, verificationCode } = await offer.register(boardId);
    return { boardId, workerId, verificationCode };
  });

/** So that a second try, or a machine that was revoked, makes no second board. */
async function findOwnBoard(store: Store, personId: number, { repository, branch }: MachineOffer) {
  const owned = (await store.boards.list(personId)).filter(({ role }) => role === 'owner');
  const boards = await Promise.all(owned.map(({ id }) => store.boards.get(id)));
  return boards.find(({ board }) => board.repoUrl === repository.url && board.defaultBranch === branch)?.board.id;
}
