import { refuse } from '@holdpoint/domain';
import type { Context } from '../context.ts';
import { demandSession } from '../procedures.ts';

/** Each one reads through all posts and the whole audit log. */
const EXPORTS_PER_HOUR = 5;

/** The caller's own data, as a stream of text. It is a file, and so no procedure. */
export async function exportAccount({ caller, store }: Context): Promise<AsyncIterable<string>> {
  if (caller.kind !== 'session' && caller.kind !== 'apiKey') refuse('not_signed_in', 'Sign in first.');
  demandSession({ caller });
  const { id, username: name } = caller.account;
  if (!(await store.attempts.spend(`export of ${id}`, EXPORTS_PER_HOUR)))
    refuse(
      'rate_limited',
      'You have exported your data several times just now. Try again later.',
      3600 / EXPORTS_PER_HOUR,
    );
  return store.personalData.export({ kind: 'person', id, name, via: 'session' }, id);
}
