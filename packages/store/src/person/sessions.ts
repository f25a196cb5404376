import type { Query, Sql } from '../connection.ts';
import type { Hint } from '../feed/hint.ts';

/** Makes a person's open streams check their credentials again, on every server. */
export function recheckHint(personId: number): Hint {
  return { channel: `person:${personId}`, topicIds: null };
}

/** Also ends what could become a session: reset links, and sign-ins that wait for a code. */
export function endSessions(sql: Sql, personId: number): Query[] {
  return [sql`delete from session where user_id = ${personId}`, dropPendingSignIns(sql, personId)];
}

/** Better Auth keeps the person's id as the value of each, but for a count of attempts, which is no id. */
export function dropPendingSignIns(sql: Sql, personId: number): Query {
  return sql`delete from verification where value = ${String(personId)} and identifier not like '2fa-attempts-%'`;
}
