import { addPerson } from '@holdpoint/api';
import { type Flags, readStorageConfig } from '../config/config.ts';
import { borrowDatabase } from '../storage/borrow-database.ts';
import { placeOf } from '../storage/reach-database.ts';
import { readPassword } from './password-input.ts';

export async function addUser(flags: Flags & { email: string; username: string; admin: boolean }): Promise<void> {
  const { email, username, admin } = flags;
  const config = readStorageConfig(flags, process.env);
  // Before the database, which a starting server would be waiting for.
  const password = await readPassword(process.stdin);

  await using database = await borrowDatabase(flags);
  const person = await addPerson(database.store, { email, username, password, admin });
  console.log(`Added ${admin ? 'the administrator ' : ''}${person.username} <${person.email}> to ${placeOf(config)}.`);
}
