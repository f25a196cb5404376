import { mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { type Connection, findOutdatedSchema } from '@holdpoint/store';
import { inDataFolder } from '../storage/data-folder.ts';
import type { Storage } from '../storage/reach-database.ts';

const KEPT = 3;
const WHOLE = /^schema-\d{4}\.backup$/;
const LEFT_BY_A_CRASH = /^schema-\d{4}\.backup\.\w+\.partial$/;

/**
 * If this fails, nothing is migrated. The file is named for its schema, so a migration that keeps failing replaces its
 * own backup, and pushes out none from earlier upgrades.
 */
export async function backUpBeforeMigrating(connection: Connection, storage: Storage): Promise<void> {
  const schema = await findOutdatedSchema(connection);
  if (!schema) return;
  const folder = join(storage.dataDir, 'backups');
  const file = join(folder, `schema-${String(schema).padStart(4, '0')}.backup`);
  console.error(`This Holdpoint will migrate the database, so it first backs it up to ${file}.`);
  const names = await inDataFolder(storage.dataDir, async () => {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    return readdir(folder);
  });
  const remove = (some: string[]) => Promise.all(some.map((name) => rm(join(folder, name), { force: true })));
  await remove(names.filter((name) => LEFT_BY_A_CRASH.test(name)));

  // Slow to load, and needed once an upgrade.
  const { takeBackup } = await import('./take-backup.ts');
  await takeBackup(connection, storage, file);
  const earlier = names.filter((name) => WHOLE.test(name) && join(folder, name) !== file).sort();
  await remove(earlier.slice(0, -(KEPT - 1)));
}
