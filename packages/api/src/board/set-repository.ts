import * as rules from '@holdpoint/domain';
import { z } from 'zod';
import { boardProcedure } from '../board-procedures.ts';
import { chooseRepository } from '../repository/choose-repository.ts';
import { branch, repo, token } from '../repository/fields.ts';

/** With no `token` the saved one stays, but only for the same repository: it is never sent anywhere else. */
export const setRepository = boardProcedure('manage')
  .input(z.object({ repo, defaultBranch: branch, token: token.nullish() }))
  .mutation(async ({ ctx, input }) => {
    const { board } = await ctx.store.boards.get(ctx.boardId);
    const kept = input.token === undefined && board.repoUrl === input.repo.url ? board.repoToken : null;
    const token = kept ? await ctx.vault.open(kept) : input.token || null;
    const repository = await chooseRepository(ctx, input.repo, input.defaultBranch, token);
    const { repoVerified, repoProblem } = await ctx.store.boards.change(
      ctx.boardId,
      rules.setRepository({ by: ctx.person, repository }),
    );
    return { repoVerified, repoProblem };
  });
