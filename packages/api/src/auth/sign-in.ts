import { betterAuth } from 'better-auth';
import { createAuthMiddleware } from 'better-auth/api';
import type { Services } from '../context.ts';
import { PASSWORD_LENGTH } from '../fields.ts';
import { asPerson, onRecord, record } from './on-record.ts';
import { type ProviderSettings, providerSignIn } from './providers.ts';
import { requestLog, signInLogger } from './request-log.ts';
import { hashResetIdentifier, RESET_PREFIX } from './reset-link.ts';
import { CALLBACK, secondFactor } from './second-factor.ts';

/** The server overwrites this header with the address that it trusts, so a client cannot choose its own rate limit. */
export const CLIENT_IP_HEADER = 'x-holdpoint-client-ip';

/** The only routes of Better Auth that are served. Accounts are made by our own procedures, on record. */
export const SIGN_IN_ROUTES = [
  '/sign-in/email',
  '/sign-in/social',
  '/callback/oidc',
  '/callback/github',
  '/sign-out',
  '/get-session',
  '/change-password',
  '/reset-password',
  '/two-factor/enable',
  '/two-factor/disable',
  '/two-factor/verify-totp',
  '/two-factor/verify-backup-code',
  '/two-factor/generate-backup-codes',
];

const DAY_SECONDS = 24 * 3600;

export type SignIn = ReturnType<typeof createSignIn>;

export function createSignIn({ store, vault, log, publicUrl }: Services, providers?: ProviderSettings) {
  return betterAuth({
    database: { db: store.signIn.tables(), type: 'postgres' },
    ...vault.forSignIn(),
    baseURL: publicUrl ?? 'http://localhost',
    emailAndPassword: {
      enabled: true,
      disableSignUp: true,
      minPasswordLength: PASSWORD_LENGTH.min,
      maxPasswordLength: PASSWORD_LENGTH.max,
      revokeSessionsOnPasswordReset: true,
      onPasswordReset: ({ user }) => store.signIn.finishReset(asPerson(user)),
    },
    verification: {
      storeIdentifier: { default: 'plain', overrides: { [RESET_PREFIX]: { hash: hashResetIdentifier } } },
    },
    // No provider is trusted, so an address links two accounts only if both sides have verified it.
    account: {
      accountLinking: { trustedProviders: [], requireLocalEmailVerified: true },
      updateAccountOnSignIn: false,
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
      customRules: {
        '/sign-in/*': { window: 10, max: 5 },
        '/two-factor/*': { window: 10, max: 5 },
        '/reset-password': { window: 10, max: 5 },
        '/get-session': false,
      },
    },
    advanced: {
      cookiePrefix: 'holdpoint',
      useSecureCookies: publicUrl?.startsWith('https:') ?? false,
      database: { generateId: 'serial', validateSchema: false },
      ipAddress: { ipAddressHeaders: [CLIENT_IP_HEADER] },
    },
    plugins: [requestLog(log), providerSignIn(store, providers), secondFactor(store), onRecord(store)],
    hooks: {
      // No caller chooses where a provider's sign-in ends.
      before: createAuthMiddleware(async ({ path }) =>
        path === '/sign-in/social' ? { context: { body: { callbackURL: '/sign-in?step=done' } } } : undefined,
      ),
    },
    databaseHooks: {
      account: {
        create: {
          // A provider only vouches for the person. Its tokens would be of use to nobody but a thief.
          before: async () => ({ data: { accessToken: null, refreshToken: null, idToken: null } }),
          after: ({ userId, providerId: provider }) =>
            record(store, userId, { action: 'person.provider_linked', detail: { provider } }),
        },
      },
      session: {
        delete: {
          async after({ userId }, ctx) {
            // There, the second factor takes back a session that nobody was given.
            if (ctx?.path === '/sign-in/email' || ctx?.path === CALLBACK) return;
            await record(store, userId, { action: 'person.session_ended' });
          },
        },
      },
    },
    // A fault is the server's to answer and log, like any other.
    onAPIError: { throw: true, errorURL: '/sign-in' },
    logger: signInLogger(log),
    telemetry: { enabled: false },
  });
}
