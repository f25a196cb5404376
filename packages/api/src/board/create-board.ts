import * as rules from '@holdpoint/domain';
import { z } from 'zod';
import { name } from '../fields.ts';
import { demandRoom } from '../limits/counts.ts';
import { sessionProcedure } from '../procedures.ts';
import { chooseRepository } from '../repository/choose-repository.ts';
import { branch, repo, token } from '../repository/fields.ts';

export const createBoard = sessionProcedure
  .input(z.object({ name, repo: repo.optional(), defaultBranch: branch.prefault('main'), token: token.optional() }))
  .mutation(async ({ ctx, input: { name, repo, defaultBranch, token } }) => {
    await demandRoom(ctx.store, 'boards', ctx.person.id);
    const repository = repo ? await chooseRepository(ctx, repo, defaultBranch, token || null) : null;
    const command = rules.createBoard({ by: ctx.person, name, defaultBranch, repository });
    const { id, repoVerified, repoProblem } = await ctx.store.boards.create(command);
    return { id, repoVerified, repoProblem };
  });
