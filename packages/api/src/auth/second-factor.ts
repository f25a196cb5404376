import { randomInt } from 'node:crypto';
import type { Store } from '@holdpoint/store';
import type { GenericEndpointContext, HookEndpointContext } from 'better-auth';
import { APIError, createAuthMiddleware } from 'better-auth/api';
import { twoFactor } from 'better-auth/plugins/two-factor';

export const CALLBACK = '/callback/:id';

const isCallback = ({ path }: HookEndpointContext) => path === CALLBACK;
const isAppCode = ({ path }: HookEndpointContext) => path === '/two-factor/verify-totp';

/** People copy these from paper, so they have one case, and no characters that look alike. */
function newBackupCode(): string {
  const alphabet = 'abcdefghjkmnpqrstuvwxyz23456789';
  const half = () => Array.from({ length: 5 }, () => alphabet[randomInt(alphabet.length)]).join('');
  return `${half()}-${half()}`;
}

/** Better Auth's two-factor plugin, made to ask after a provider's sign-in too, and to take each code only once. */
export function secondFactor(store: Store) {
  const plugin = twoFactor({
    issuer: 'Holdpoint',
    backupCodeOptions: { customBackupCodesGenerate: () => Array.from({ length: 10 }, newBackupCode) },
    accountLockout: { maxFailedAttempts: 10, durationSeconds: 15 * 60 },
  });

  const refuseSpentCode = createAuthMiddleware(async (ctx) => {
    const [personId, code] = [await findChallenged(ctx), String(ctx.body?.code)];
    if (personId === null || !/^\d{6}$/.test(code) || (await store.signIn.spendCode(personId, code))) return;
    throw new APIError('UNAUTHORIZED', { code: 'CODE_SPENT', message: 'That code was used. Wait for the next one.' });
  });

  // The plugin answers in JSON, but here it is the browser itself that asked.
  const sendToCodePage = createAuthMiddleware(async ({ context: { returned }, redirect }) => {
    if (returned instanceof Object && 'twoFactorRedirect' in returned) throw redirect('/sign-in?step=code');
  });

  // The first code of a new authenticator renews this session. The others were let in with no code.
  const endOtherSessions = createAuthMiddleware(async ({ context: { session, newSession, internalAdapter } }) => {
    if (!session || !newSession) return;
    for (const { token } of await internalAdapter.listSessions(session.user.id))
      if (token !== newSession.session.token) await internalAdapter.deleteSession(token);
  });

  return {
    ...plugin,
    hooks: {
      before: [{ matcher: isAppCode, handler: refuseSpentCode }],
      after: [
        ...plugin.hooks.after.map(({ matcher, handler }) => ({
          matcher: (ctx: HookEndpointContext) => matcher(ctx) || isCallback(ctx),
          handler,
        })),
        { matcher: isCallback, handler: sendToCodePage },
        { matcher: isAppCode, handler: endOtherSessions },
      ],
    },
  };
}

/** The person whose sign-in this browser has begun, and who still owes a code. */
export async function findChallenged(ctx: Pick<GenericEndpointContext, 'context' | 'getSignedCookie'>) {
  const { createAuthCookie, secret, internalAdapter } = ctx.context;
  const identifier = await ctx.getSignedCookie(createAuthCookie('two_factor').name, secret);
  const challenge = identifier ? await internalAdapter.findVerificationValue(identifier) : null;
  return challenge ? Number(challenge.value) : null;
}
