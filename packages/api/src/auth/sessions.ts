import type { Account, Store } from '@holdpoint/store';
import { LRUCache } from 'lru-cache';

import type { SignIn } from './sign-in.ts';
import { sha256 } from './tokens.ts';

/**
 * Tells whose session a cookie is. Better Auth takes a millisecond to say which one a cookie names, so that much is
 * remembered. Whether the session still stands, and what its person may do, is read for every request.
 */
export class Sessions {
  readonly #store: Store;
  readonly #signIn: SignIn;
  readonly #idsByCookie = new LRUCache<string, number>({ max: 10_000 });

  constructor(store: Store, signIn: SignIn) {
    this.#store = store;
    this.#signIn = signIn;
  }

  /** `setCookies` renews a session that is in use, and belongs in the answer. */
  async identify(cookie: string): Promise<{ account: Account | undefined; setCookies: string[] }> {
    const key = sha256(cookie);
    const sessionId = this.#idsByCookie.get(key);
    const account = sessionId && (await this.#store.people.findBySession(sessionId));
    if (account) return { account, setCookies: [] };

    const asked = { headers: new Headers({ cookie }), returnHeaders: true } as const;
    const { response, headers } = await this.#signIn.api.getSession(asked);
    const setCookies = headers.getSetCookie();
    if (!response) return { account: undefined, setCookies };
    this.#idsByCookie.set(key, Number(response.session.id));
    const { id, name, email, emailVerified, isAdmin, twoFactorEnabled, acceptedTerms = null } = response.user;
    return {
      account: {
        id: Number(id),
        username: name,
        email,
        emailConfirmed: emailVerified,
        isAdmin,
        twoFactorEnabled: twoFactorEnabled === true,
        acceptedTerms,
      },
      setCookies,
    };
  }
}
