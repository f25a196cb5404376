import type { Board, Role } from '@holdpoint/domain';
import type { Database } from '../commit.ts';

export type BoardSummary = Pick<Board, 'id' | 'name' | 'status' | 'repoName'> & { role: Role };

export async function listBoards({ sql }: Database, personId: number): Promise<BoardSummary[]> {
  return sql<BoardSummary[]>`
    select board.id, name, status, repo_name, role
    from member join board on board.id = member.board_id
    where person_id = ${personId}
    order by lower(name), board.id`;
}
