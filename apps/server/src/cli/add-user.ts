import { addPerson } from '@holdpoint/api';
import { borrowCluster } from '@holdpoint/store/cluster';
import { pino } from 'pino';
import { type Flags, readStorageConfig } from './config.ts';
import { openDatabase } from './database.ts';
import { readPassword } from './password-input.ts';

export async function addUser(flags: Flags & { email: string; username: string; admin: boolean }): Promise<void> {
  const { email, username, admin } = flags;
  const config = readStorageConfig(flags, process.env);
  // Before the database, which a starting server would be waiting for.
  const password = await readPassword(process.stdin);

  await using database = await openDatabase(config, borrowCluster, pino({ level: config.logLevel }, process.stderr));
  const person = await addPerson(database.store, { email, username, password, admin });
  const place = config.databaseUrl ? 'the database at DATABASE_URL' : config.dataDir;
  console.log(`Added ${admin ? 'the administrator ' : ''}${person.username} <${person.email}> to ${place}.`);
}
