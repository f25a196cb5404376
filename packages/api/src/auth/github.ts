import type { Store } from '@holdpoint/store';
import type { GenericOAuthConfig } from 'better-auth/plugins/generic-oauth';
import { z } from 'zod';

const TIMEOUT_MS = 10_000;

const user = z.object({ id: z.number(), login: z.string() });
const addresses = z.array(z.object({ email: z.string().toLowerCase(), primary: z.boolean(), verified: z.boolean() }));

/** GitHub's own cloud has its API on a host apart, and an Enterprise Server under a path. */
export function apiOf(url: string): string {
  const { host } = new URL(url);
  return /^(github|[^.]+\.ghe)\.com$/.test(host) ? `https://api.${host}` : `${url}/api/v3`;
}

/** Better Auth's own GitHub provider knows only github.com, and only one of a person's addresses. */
export function github(store: Store, url: string): Omit<GenericOAuthConfig, 'clientId'> {
  const api = apiOf(url);

  async function get(path: string, token: string | undefined): Promise<unknown> {
    const response = await fetch(api + path, {
      headers: { authorization: `Bearer ${token}`, accept: 'application/vnd.github+json', 'user-agent': 'Holdpoint' },
      redirect: 'error',
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    return response.json();
  }

  /** The address at work is seldom the primary one, so any that GitHub has verified will do. */
  async function chooseAddress(all: z.infer<typeof addresses>) {
    const inOrder = all.toSorted((a, b) => Number(b.primary) - Number(a.primary));
    for (const address of inOrder) {
      if (address.verified && (await store.people.find({ email: address.email }))?.emailConfirmed) return address;
    }
    return inOrder[0];
  }

  return {
    providerId: 'github',
    authorizationUrl: `${url}/login/oauth/authorize`,
    tokenUrl: `${url}/login/oauth/access_token`,
    scopes: ['user:email'],
    accountSubject: ({ profile }) => `${url} ${profile.id}`,
    async getUserInfo({ accessToken }) {
      const [profile, all] = await Promise.all([
        get('/user', accessToken).then(user.parse),
        get('/user/emails?per_page=100', accessToken).then(addresses.parse),
      ]).catch(() => []);
      const address = all && (await chooseAddress(all));
      if (!profile || !address) return null;
      return { id: profile.id, name: profile.login, email: address.email, emailVerified: address.verified };
    },
  };
}
