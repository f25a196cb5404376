import type { AuditEvent } from '@holdpoint/domain';
import { CamelCasePlugin, Kysely } from 'kysely';
import { PostgresJSDialect } from 'kysely-postgres-js';
import { commit, type Database } from '../commit.ts';

/** The pool, as Better Auth wants it. That library writes sessions and passwords itself. */
export function signInTables({ sql }: Database): Kysely<unknown> {
  return new Kysely({ dialect: new PostgresJSDialect({ postgres: sql }), plugins: [new CamelCasePlugin()] });
}

/** Puts on record what Better Auth has just written. */
export function recordSignInEvent(database: Database, event: AuditEvent): Promise<void> {
  return commit(database, async () => ({ result: undefined, events: [event] }));
}
