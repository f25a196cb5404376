import { boardProcedure } from '../board-procedures.ts';
import { costly } from '../limits/costly.ts';
import { readTip } from '../repository/read-tip.ts';

export const checkRepository = boardProcedure('manage')
  .use(costly('repositories'))
  .mutation(async ({ ctx }) => {
    const { board } = await ctx.store.boards.get(ctx.boardId);
    const { repoVerified, repoProblem } = (await readTip(ctx, board, 'fresh')).board;
    return { repoVerified, repoProblem };
  });
