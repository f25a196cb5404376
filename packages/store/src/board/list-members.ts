import type { Role } from '@holdpoint/domain';
import type { Database } from '../commit.ts';

export interface MemberSummary {
  personId: number;
  username: string;
  email: string;
  role: Role;
}

export async function listMembers({ sql }: Database, boardId: number): Promise<MemberSummary[]> {
  return sql<MemberSummary[]>`
    select person_id, username, email, role
    from member join person on person.id = member.person_id
    where board_id = ${boardId}
    order by lower(username)`;
}
