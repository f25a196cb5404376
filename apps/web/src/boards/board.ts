import type { Outputs } from '@holdpoint/client';
import { useSuspenseQuery } from '@tanstack/react-query';
import { useParams } from '@tanstack/react-router';
import { errorCode } from '../api/errors.ts';
import { trpc } from '../api/trpc.ts';

export type Board = Outputs['board']['get'];

export function useBoard(boardId: number): Board {
  const { data, error } = useSuspenseQuery(trpc.board.get.queryOptions({ boardId }));
  // The person was removed from the board while looking at it.
  if (errorCode(error) === 'NOT_FOUND') throw error;
  return data;
}

/** The board that the address names. */
export function useCurrentBoard(): Board {
  return useBoard(useParams({ from: '/app/boards/$boardId' }).boardId);
}

export function may(board: Board, permission: Board['permissions'][number]): boolean {
  return board.permissions.includes(permission);
}
