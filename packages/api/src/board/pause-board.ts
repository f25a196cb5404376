import { type Board, setBoardStatus } from '@holdpoint/domain';
import { boardProcedure } from '../board-procedures.ts';

const setStatus = (status: Board['status']) =>
  boardProcedure('manage').mutation(({ ctx }) =>
    ctx.store.boards.change(ctx.boardId, setBoardStatus({ by: ctx.person, status })),
  );

export const pauseBoard = setStatus('paused');
export const resumeBoard = setStatus('active');
