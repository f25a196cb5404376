import { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { Transaction } from '../connection.ts';
import { OperatorError } from '../operator-error.ts';
import { listTables, quote, selectOurs, withColumns } from './catalog.ts';
import type { Backup } from './open-backup.ts';

/**
 * Fills the tables, which must be new and at the backup's schema, with exactly its rows. A name from the file reaches
 * a statement only if our own migrations made it. Gives the names of other tables, which are left out.
 */
export async function loadTables(sql: Transaction, { header, sections }: Backup): Promise<string[]> {
  const ours = new Map((await listTables(sql)).map((table) => [table.name, table]));
  for (const { name, columns } of ours.values()) {
    const theirs = header.tables.filter((table) => table.name === name).flatMap((table) => table.columns);
    if (JSON.stringify(theirs.toSorted()) === JSON.stringify(columns.toSorted())) continue;
    throw new OperatorError(
      `The backup's table ${name} does not have the columns of schema ${header.schema}. Nothing was restored.`,
    );
  }

  const obstacles = await listObstacles(sql);
  for (const { remove } of obstacles) await sql.unsafe(remove);
  // A migration may have seeded rows, which the backup has too.
  await sql.unsafe(`truncate ${[...ours.keys()].map(quote).join(', ')}`);
  for (const table of header.tables) {
    const rows = ours.has(table.name)
      ? await sql.unsafe(`copy ${withColumns(table)} from stdin (freeze)`).writable()
      : new Writable({ write: (_chunk, _encoding, done) => done() });
    await pipeline(sections.next(), rows);
  }
  await sections.demandEnd();
  for (const { putBack } of obstacles.toReversed()) await sql.unsafe(putBack);
  await sql.unsafe(`analyze ${[...ours.keys()].map(quote).join(', ')}`);
  return header.tables.map(({ name }) => name).filter((name) => !ours.has(name));
}

/**
 * Foreign keys would dictate an order of tables, and queue a check in the server's memory for each row. Triggers could
 * change rows. Indexes are quicker built than kept up. Putting the keys and indexes back checks every row.
 */
function listObstacles(sql: Transaction) {
  return sql<{ remove: string; putBack: string }[]>`
    with ours as (${selectOurs(sql, 'r')})
    select 1 as step, format('alter table %I drop constraint %I', relname, conname) as remove,
      format('alter table %I add constraint %I %s', relname, conname, pg_get_constraintdef(key.oid)) as put_back
    from ours join pg_constraint as key on conrelid = ours.oid and contype = 'f'
    union all
    select 2, format('alter table %I disable trigger %I', relname, tgname),
      format('alter table %I enable %s trigger %I', relname, case tgenabled when 'A' then 'always' end, tgname)
    from ours join pg_trigger on tgrelid = ours.oid and not tgisinternal and tgenabled in ('O', 'A')
    union all
    select 3, format('drop index %s', indexrelid::regclass), pg_get_indexdef(indexrelid)
    from ours join pg_index on indrelid = ours.oid
    where indexrelid not in (select conindid from pg_constraint where contype <> 'f')
    order by step`;
}
