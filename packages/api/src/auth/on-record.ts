import type { AuditEvent, Person } from '@holdpoint/domain';
import type { Store } from '@holdpoint/store';
import type { BetterAuthPlugin } from 'better-auth';
import { createAuthMiddleware, isAPIError } from 'better-auth/api';
import { CALLBACK, findChallenged } from './second-factor.ts';

const CODES: Record<string, string> = {
  '/two-factor/verify-totp': 'code',
  '/two-factor/verify-backup-code': 'backup_code',
};

/** What a route has done when it succeeds for someone who is signed in. */
const CHANGES: Record<string, AuditEvent['action']> = {
  '/change-password': 'person.password_changed',
  '/two-factor/disable': 'person.two_factor_disabled',
  '/two-factor/generate-backup-codes': 'person.backup_codes_replaced',
};

export function asPerson({ id, name }: { id: string; name: string }): Person {
  return { kind: 'person', id: Number(id), name, via: 'session' };
}

export async function record(store: Store, personId: string, what: Pick<AuditEvent, 'action' | 'detail'>) {
  const account = await store.people.find({ id: Number(personId) });
  if (account)
    await store.signIn.record(account.id, { ...what, actor: asPerson({ id: personId, name: account.username }) });
}

/** Puts Better Auth's routes in the audit log. It must come after the second factor, which can take a new session back. */
export function onRecord(store: Store) {
  const handler = createAuthMiddleware(async (ctx) => {
    const { path, params, context } = ctx;
    const [before, after] = [context.session?.user, context.newSession?.user];
    const [change, code] = [CHANGES[path], CODES[path]];

    if (change && before && !isAPIError(context.returned)) return record(store, before.id, { action: change });
    // In a session, only the first code of a new authenticator leads to another session.
    if (code && before) return after && record(store, after.id, { action: 'person.two_factor_enabled' });

    const method = path === '/sign-in/email' ? 'password' : path === CALLBACK ? params?.id : code;
    if (method && after) return record(store, after.id, { action: 'person.signed_in', detail: { method } });

    // Whoever gets this far has the person's password.
    const personId = code ? await findChallenged(ctx) : null;
    if (personId === null) return;
    await store.signIn.record(personId, {
      actor: { kind: 'stranger' },
      action: 'person.code_refused',
      detail: { personId },
    });
  });
  return { id: 'on-record', hooks: { after: [{ matcher: () => true, handler }] } } satisfies BetterAuthPlugin;
}
