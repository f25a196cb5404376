import type { Database } from '../commit.ts';
import { only } from '../connection.ts';

export type Countable = 'apiKeys' | 'boards' | 'projects' | 'machines';

/** How many a person has, or for machines, a board. */
export async function countMade({ sql }: Database, things: Countable, holderId: number): Promise<number> {
  const rows = {
    apiKeys: () => sql`api_key where person_id = ${holderId}`,
    boards: () => sql`member where person_id = ${holderId} and role = 'owner'`,
    projects: () => sql`project where owner_id = ${holderId}`,
    machines: () => sql`worker where board_id = ${holderId} and status = 'approved'`,
  }[things]();
  return only(await sql<{ count: number }[]>`select count(*) from ${rows}`).count;
}
