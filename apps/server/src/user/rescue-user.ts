import { makeResetLink, turnOffTwoFactor } from '@holdpoint/api';
import { type Flags, readLinkOrigin } from '../config/config.ts';
import { visitDatabase } from '../storage/visit-database.ts';

type UserFlags = Flags & { email: string };

export async function printResetLink(flags: UserFlags): Promise<void> {
  const origin = readLinkOrigin(flags, process.env);
  await using database = await visitDatabase(flags);
  const { person, url } = await makeResetLink(database.store, origin, flags.email);
  console.error(`Give this link to ${person.username} <${person.email}> alone. It works once, within an hour.`);
  console.log(url);
}

export async function disableTwoFactor(flags: UserFlags): Promise<void> {
  await using database = await visitDatabase(flags);
  const { username, email } = await turnOffTwoFactor(database.store, flags.email);
  console.log(`Turned off two-factor sign-in for ${username} <${email}>, and ended their sessions.`);
}
