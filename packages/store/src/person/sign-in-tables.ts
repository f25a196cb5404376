import type { AuditEvent } from '@holdpoint/domain';
import { CamelCasePlugin, Kysely } from 'kysely';
import { PostgresJSDialect } from 'kysely-postgres-js';
import { commit, type Database } from '../commit.ts';
import { dropPendingSignIns, recheckHint } from './sessions.ts';

/** The pool, as Better Auth wants it. That library writes sessions and passwords itself. */
export function signInTables({ sql }: Database): Kysely<unknown> {
  return new Kysely({ dialect: new PostgresJSDialect({ postgres: sql }), plugins: [new CamelCasePlugin()] });
}

/** Puts on record what Better Auth has just written, and draws the consequences that it does not. */
export function recordSignInEvent(database: Database, personId: number, event: AuditEvent): Promise<void> {
  return commit(database, async (sql) => ({
    result: undefined,
    events: [event],
    writes: event.action === 'person.password_changed' ? [dropPendingSignIns(sql, personId)] : [],
    hints: event.action === 'person.session_ended' ? [recheckHint(personId)] : [],
  }));
}
