import type { AuditEvent } from '@holdpoint/domain';
import { betterAuth } from 'better-auth';
import { createAuthMiddleware, isAPIError } from 'better-auth/api';
import type { Services } from '../context.ts';
import { PASSWORD_LENGTH } from '../fields.ts';

/** The server overwrites this header with the address that it trusts, so a client cannot choose its own rate limit. */
export const CLIENT_IP_HEADER = 'x-holdpoint-client-ip';

/** The only routes of Better Auth that are served. Accounts are made by our own procedures, on record. */
export const SIGN_IN_ROUTES = ['/sign-in/email', '/sign-out', '/get-session', '/change-password'];

const AUDITED: Record<string, AuditEvent['action']> = {
  '/sign-in/email': 'person.signed_in',
  '/change-password': 'person.password_changed',
};

const DAY_SECONDS = 24 * 3600;

export type SignIn = ReturnType<typeof createSignIn>;

export function createSignIn({ store, vault, log }: Services, publicUrl: string | undefined) {
  async function record(action: AuditEvent['action'], personId: string): Promise<void> {
    const account = await store.people.find({ id: Number(personId) });
    if (account)
      await store.signIn.record({
        action,
        actor: { kind: 'person', id: account.id, name: account.username, via: 'session' },
      });
  }

  return betterAuth({
    database: { db: store.signIn.tables(), type: 'postgres' },
    secret: vault.keyFor('cookies'),
    baseURL: publicUrl ?? 'http://localhost',
    emailAndPassword: {
      enabled: true,
      disableSignUp: true,
      minPasswordLength: PASSWORD_LENGTH.min,
      maxPasswordLength: PASSWORD_LENGTH.max,
    },
    user: {
      modelName: 'person',
      fields: { name: 'username' },
      additionalFields: {
        isAdmin: { type: 'boolean', required: true, input: false },
        acceptedTerms: { type: 'string', required: false, input: false },
      },
    },
    // No cookie cache: it would accept a session that has been ended.
    session: { expiresIn: 30 * DAY_SECONDS, updateAge: DAY_SECONDS },
    rateLimit: {
      enabled: true,
      storage: 'database',
      customRules: { '/sign-in/email': { window: 10, max: 5 }, '/get-session': false },
    },
    advanced: {
      cookiePrefix: 'holdpoint',
      useSecureCookies: publicUrl?.startsWith('https:') ?? false,
      database: { generateId: 'serial', validateSchema: false },
      ipAddress: { ipAddressHeaders: [CLIENT_IP_HEADER] },
    },
    hooks: {
      after: createAuthMiddleware(async ({ path, context }) => {
        const [action, user] = [AUDITED[path], (context.newSession ?? context.session)?.user];
        if (action && user && !isAPIError(context.returned)) await record(action, user.id);
      }),
    },
    databaseHooks: {
      session: { delete: { after: (session) => record('person.session_ended', session.userId) } },
    },
    // A fault is the server's to answer and log, like any other.
    onAPIError: { throw: true },
    logger: { level: 'error', log: (_level, message) => log.warn({}, message) },
    telemetry: { enabled: false },
  });
}
