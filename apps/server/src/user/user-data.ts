import { open, rm } from 'node:fs/promises';
import { fields } from '@holdpoint/api';
import { OperatorError, type Store } from '@holdpoint/store';
import type { Flags } from '../config/config.ts';
import { visitDatabase } from '../storage/visit-database.ts';

type UserFlags = Flags & { email?: string; username?: string };

const OPERATOR = { kind: 'operator' } as const;

const WHAT_GOES = `It erases their projects, builds, agents, requests, Flux, keys, tokens, sessions, address, profile and settings.
Their user name, topics, posts, approvals and audit events stay. It cannot be undone.`;

export async function exportUser(flags: UserFlags & { out: string }): Promise<void> {
  await using database = await visitDatabase(flags);
  const { id, label } = await choose(database.store, flags);
  await using file = await open(flags.out, 'wx', 0o600).catch(({ code }) => {
    throw new OperatorError(`Cannot create ${flags.out} (${code}): name a new file in a folder that you can write to.`);
  });
  try {
    for await (const text of await database.store.personalData.export(OPERATOR, id)) await file.appendFile(text);
  } catch (error) {
    await rm(flags.out);
    throw error;
  }
  console.log(`Wrote the data of ${label} to ${flags.out}.`);
}

export async function deleteUser(flags: UserFlags & { yes: boolean }): Promise<void> {
  await using database = await visitDatabase(flags);
  const { id, label } = await choose(database.store, flags);
  if (!flags.yes) throw new OperatorError(`This would delete ${label}.\n${WHAT_GOES}\nTo go ahead, add --yes.`);
  await database.store.personalData.delete(OPERATOR, id);
  console.log(`Deleted ${label}. Backups still hold their data. Revoke any machine of theirs on a shared board.`);
}

async function choose(store: Store, { email, username }: UserFlags) {
  const key =
    email === undefined ? { username: username?.trim() ?? '' } : { email: fields.email.safeParse(email).data ?? '' };
  if (email === undefined && username === undefined)
    throw new OperatorError('Say whom you mean, with --email or --username.');
  const person = await store.personalData.findSubject(key);
  if (!person) {
    const hint =
      'email' in key ? 'A removed person has no address: use --username.' : 'They may have been deleted already.';
    throw new OperatorError(`Nobody here is ${email ?? username}. ${hint}`);
  }
  return { id: person.id, label: `${person.username} ${person.email ? `<${person.email}>` : '(removed)'}` };
}
