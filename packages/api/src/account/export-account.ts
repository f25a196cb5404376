import { refuse } from '@holdpoint/domain';
import type { Context } from '../context.ts';
import { spendHourly } from '../limits/hourly.ts';
import { demandSession } from '../procedures.ts';

/** Each one reads through all posts and the whole audit log. */
const EXPORTS_PER_HOUR = 5;
const TOO_MANY = 'You have exported your data several times just now. Try again later.';

/** The caller's own data, as a stream of text. It is a file, and so no procedure. */
export async function exportAccount({ caller, store }: Context): Promise<AsyncIterable<string>> {
  if (caller.kind !== 'session' && caller.kind !== 'apiKey') refuse('not_signed_in', 'Sign in first.');
  demandSession({ caller });
  const { id, username: name } = caller.account;
  await spendHourly(store, `export of ${id}`, EXPORTS_PER_HOUR, TOO_MANY);
  return store.personalData.export({ kind: 'person', id, name, via: 'session' }, id);
}
