import { addPerson } from '@holdpoint/api';
import { borrowCluster } from '@holdpoint/store/cluster';
import { type Flags, readStorageConfig } from '../config/config.ts';
import { createLog } from '../log/create-log.ts';
import { openDatabase } from '../storage/open-database.ts';
import { placeOf } from '../storage/reach-database.ts';
import { readPassword } from './password-input.ts';

export async function addUser(flags: Flags & { email: string; username: string; admin: boolean }): Promise<void> {
  const { email, username, admin } = flags;
  const config = readStorageConfig(flags, process.env);
  // Before the database, which a starting server would be waiting for.
  const password = await readPassword(process.stdin);

  // The first person may come before the first start.
  await using database = await openDatabase(config, borrowCluster, createLog(config.logLevel));
  const person = await addPerson(database.store, { email, username, password, admin });
  console.log(`Added ${admin ? 'the administrator ' : ''}${person.username} <${person.email}> to ${placeOf(config)}.`);
}
