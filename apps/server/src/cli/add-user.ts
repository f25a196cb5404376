import { addPerson } from '@holdpoint/api';
import { borrowDatabase } from './borrow-database.ts';
import { type Flags, readStorageConfig } from './config.ts';
import { readPassword } from './password-input.ts';
import { placeOf } from './reach-database.ts';

export async function addUser(flags: Flags & { email: string; username: string; admin: boolean }): Promise<void> {
  const { email, username, admin } = flags;
  const config = readStorageConfig(flags, process.env);
  // Before the database, which a starting server would be waiting for.
  const password = await readPassword(process.stdin);

  await using database = await borrowDatabase(flags);
  const person = await addPerson(database.store, { email, username, password, admin });
  console.log(`Added ${admin ? 'the administrator ' : ''}${person.username} <${person.email}> to ${placeOf(config)}.`);
}
