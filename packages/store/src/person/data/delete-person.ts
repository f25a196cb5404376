import { type Actor, expireFlux, refuse, revokeAllAgents } from '@holdpoint/domain';
import { findLastSeal } from '../../audit/chain.ts';
import { eraseAddresses } from '../../audit/erase-addresses.ts';
import { changeWithin } from '../../change/change-within.ts';
import { commit, type Database } from '../../commit.ts';
import type { Sql, Transaction } from '../../connection.ts';
import { LEDGER } from '../../flux/aggregate.ts';
import { lock } from '../../locks.ts';
import { WORKSPACE } from '../../workspace/state/aggregate.ts';
import { type Account, findPerson } from '../find-person.ts';
import { selectHeir, withdraw } from '../remove-person.ts';
import { listAddressed } from './list-addressed.ts';
import { personTables, type Subject } from './person-tables.ts';

/** A table with one of these belongs to a workspace. */
const WORKSPACE_COLUMNS = ['owner_id', 'agent_id'];

/** Removes a person, unless they have been removed already, and erases what is theirs alone. All or nothing. */
export async function deletePerson(database: Database, by: Actor, personId: number): Promise<void> {
  // The log has no index for this, so it is searched before any lock is taken, and then again from where it was complete.
  const { lastEventId } = await findLastSeal(database.sql);
  const addressed = await listAddressed(database.sql, personId, 0);

  await commit(database, async (sql) => {
    await lock(sql, 'people');
    const [row] = await sql<{ isConfirmed: boolean }[]>`
      select email_verified as is_confirmed from person where kept_id = ${personId}`;
    if (!row) refuse('not_found', 'There is no such person, or they have been deleted already.');
    const account = await findPerson({ sql }, { id: personId });
    const removal = account && { by, heirId: await chooseHeir(sql, account) };
    const subject = { id: personId, email: row.isConfirmed ? (account?.email ?? null) : null };

    addressed.push(...(await listAddressed(sql, personId, lastEventId)));

    // These two take the workspace's and the ledger's locks, so nothing is added to either from here on.
    const parts = [
      await changeWithin(sql, WORKSPACE, personId, revokeAllAgents(by)),
      await changeWithin(sql, LEDGER, personId, expireFlux()),
    ];
    // A workspace can be large, so it goes before any board is locked. The rest has to wait for the person's row.
    await erase(sql, subject, 'workspace');
    if (account && removal) parts.push(await withdraw(sql, account, removal));
    await sql`select from person where id = ${personId} for update`;
    await erase(sql, subject, 'all');
    await eraseAddresses(sql, addressed);
    return {
      result: undefined,
      writes: [
        sql`
          update person set deleted_at = now(), image = null, accepted_terms = null, two_factor_enabled = false, updated_at = now()
          where id = ${personId}`,
      ],
      events: [{ actor: by, action: 'person.deleted', detail: { personId } }, ...parts.flatMap(({ events }) => events)],
      hints: [{ channel: `workspace:${personId}`, topicIds: null }, ...parts.flatMap(({ hints }) => hints)],
    };
  });
}

async function chooseHeir(sql: Sql, { id, isAdmin }: Account): Promise<number> {
  const [heir] = await selectHeir(sql, id);
  if (heir && (heir.isAdmin || !isAdmin)) return heir.id;
  refuse('wrong_state', 'Holdpoint needs an administrator. Make someone else one first.');
}

async function erase(sql: Transaction, subject: Subject, what: 'workspace' | 'all'): Promise<void> {
  for (const [table, { theirs, refers, stays }] of Object.entries(personTables(sql, subject))) {
    const isWorkspace = refers.some((column) => WORKSPACE_COLUMNS.includes(column));
    if (!stays && (isWorkspace || what === 'all')) await sql`delete from ${sql(table)} where ${theirs}`;
  }
}
