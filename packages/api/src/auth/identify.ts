import type { Store } from '@holdpoint/store';
import type { Caller } from '../context.ts';
import { workerId } from '../fields.ts';
import type { SignIn } from './sign-in.ts';
import { sha256 } from './tokens.ts';

const ANONYMOUS: Caller = { kind: 'anonymous' };

export async function identifyKey(store: Store, key: string): Promise<Caller> {
  const account = await store.people.find({ apiKeySha256: sha256(key) });
  return account ? { kind: 'apiKey', account } : ANONYMOUS;
}

/** `setCookies` renews a session that is in use, and belongs in the answer. */
export async function identifySession(
  signIn: SignIn,
  cookie: string,
): Promise<{ caller: Caller; setCookies: string[] }> {
  const { response, headers } = await signIn.api.getSession({ headers: new Headers({ cookie }), returnHeaders: true });
  const setCookies = headers.getSetCookie();
  if (!response) return { caller: ANONYMOUS, setCookies };
  const { id, name, email, emailVerified, isAdmin, twoFactorEnabled, acceptedTerms = null } = response.user;
  const account = {
    id: Number(id),
    username: name,
    email,
    emailConfirmed: emailVerified,
    isAdmin,
    twoFactorEnabled: twoFactorEnabled === true,
    acceptedTerms,
  };
  return { caller: { kind: 'session', account }, setCookies };
}

export async function identifyWorker(store: Store, id: unknown, secret: unknown): Promise<Caller> {
  const parsed = workerId.safeParse(id);
  if (!parsed.success || typeof secret !== 'string') return ANONYMOUS;
  const worker = await store.workers.find(parsed.data, sha256(secret));
  return worker ? { kind: 'worker', ...worker } : ANONYMOUS;
}

export async function identifyAgent(
  store: Store,
  authorization: string | undefined,
  via: 'api' | 'mcp',
): Promise<Caller> {
  const token = bearerToken(authorization);
  const agent = token && (await store.agents.find(sha256(token)));
  return agent ? { kind: 'agent', agent, via } : ANONYMOUS;
}

export function bearerToken(authorization: string | undefined): string | undefined {
  return /^bearer\s+(\S+)/i.exec(authorization ?? '')?.[1];
}
