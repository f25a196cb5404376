import type { Query, Sql } from '../connection.ts';

// Tables are never listed by hand, so no migration can add one that backups miss.

export interface Table {
  name: string;
  columns: readonly string[];
}

/**
 * The relations of one kind in Holdpoint's schema, less those of extensions that a provider put there, and unlogged
 * ones, which hold nothing that a crash would not lose.
 */
export function selectOurs(sql: Sql, kind: 'r' | 'S'): Query {
  return sql`
    select oid, relname from pg_class
    where relnamespace = (select oid from pg_namespace where nspname = current_schema()) and relkind = ${kind}
      and relpersistence = 'p'
      and oid not in (select objid from pg_depend where classid = 'pg_class'::regclass and deptype = 'e')`;
}

/** Without generated columns, which COPY neither gives nor takes. */
export function listTables(sql: Sql): Promise<Table[]> {
  return sql<Table[]>`
    select relname as name, array(
      select attname::text from pg_attribute
      where attrelid = ours.oid and attnum > 0 and not attisdropped and attgenerated = '' order by attnum
    ) as columns
    from (${selectOurs(sql, 'r')}) as ours order by relname`;
}

/** Sequences ignore snapshots, so these are at or past every id that one shows. */
export async function readSequences(sql: Sql): Promise<Record<string, number>> {
  const rows = await sql<{ name: string; last: number }[]>`
    select relname as name, coalesce(last_value, 0) as last from (${selectOurs(sql, 'S')}) as ours
    join pg_sequences on schemaname = current_schema() and sequencename = relname order by relname`;
  return Object.fromEntries(rows.map(({ name, last }) => [name, last]));
}

export const quote = (name: string) => `"${name.replaceAll('"', '""')}"`;

export const withColumns = ({ name, columns }: Table) => `${quote(name)} (${columns.map(quote).join(', ')})`;

/**
 * Makes COPY's text exact and the same on any server, and lifts the time limits that a provider may have set, for this
 * transaction. Without row security, a policy that would hide rows is an error instead.
 */
export function settleSession(sql: Sql): Query {
  return sql`
    select set_config(name, value, true) from pg_settings join (values
      ('DateStyle', 'ISO'), ('IntervalStyle', 'postgres'), ('TimeZone', 'UTC'), ('extra_float_digits', '3'),
      ('bytea_output', 'hex'), ('row_security', 'off'), ('statement_timeout', '0'), ('lock_timeout', '0'),
      ('idle_in_transaction_session_timeout', '0'), ('transaction_timeout', '0')
    ) as wanted (name, value) using (name)`;
}
