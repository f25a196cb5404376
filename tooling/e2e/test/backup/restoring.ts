import { backUp, openBackup, restoreBackup } from '@holdpoint/store/backup';
import { loadTables } from '../../../../packages/store/src/backup/load-tables.ts';
import { applyPending, withoutTimeout } from '../../../../packages/store/src/migrate.ts';

export const SECRET = 'the secret of an instance that is backed up';

export const backUpTo = (file, { connection }, options = {}) =>
  backUp(connection, file, { version: '0.0.0', secretFor: async () => SECRET, ...options });

export async function restoreInto({ connection }, file, options) {
  await using backup = await openBackup(file);
  return { ...(await restoreBackup(connection, backup, options)), secret: backup.secret };
}

/** The database as the backup found it: at its old schema, with nothing held. Gives the secret. */
export async function loadAsItWas({ connection }, file) {
  await using backup = await openBackup(file);
  const { schema, sequences } = backup.header;
  await withoutTimeout(connection, (pool) =>
    pool.begin(async (sql) => {
      await applyPending(sql, schema);
      await loadTables(sql, backup);
      for (const [name, last] of Object.entries(sequences)) if (last > 0) await sql`select setval(${name}, ${last})`;
    }),
  );
  return backup.secret;
}

export async function tablesOf({ sql }) {
  const rows = await sql`select tablename from pg_tables where schemaname = 'public' order by tablename`;
  return rows.map(({ tablename }) => tablename);
}
