import { commit, type Database } from '../commit.ts';
import { recheckHint } from './sessions.ts';

/** False if the code was entered before. An app's code is good for its own 30 seconds and for those on either side. */
export async function spendCode({ sql }: Database, personId: number, code: string): Promise<boolean> {
  await sql`delete from spent_code where person_id = ${personId} and at < now() - interval '90 seconds'`;
  const { count } =
    await sql`insert into spent_code (person_id, code) values (${personId}, ${code}) on conflict do nothing`;
  return count === 1;
}

/** For the operator. It ends the sessions too, since one may be on the phone that was lost. */
export function turnOffSecondFactor(database: Database, personId: number): Promise<void> {
  return commit(database, async (sql) => ({
    result: undefined,
    writes: [
      sql`update person set two_factor_enabled = false, updated_at = now() where id = ${personId}`,
      sql`delete from two_factor where user_id = ${personId}`,
      sql`delete from session where user_id = ${personId}`,
    ],
    events: [{ actor: { kind: 'operator' }, action: 'person.two_factor_disabled', detail: { personId } }],
    hints: [recheckHint(personId)],
  }));
}
