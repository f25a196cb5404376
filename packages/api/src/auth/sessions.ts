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
  // Not ids: a database that lost its last commits gives those out again, to other people's sessions.
  readonly #tokensByCookie = new LRUCache<string, string>({ max: 10_000 });

  constructor(store: Store, signIn: SignIn) {
    this.#store = store;
    this.#signIn = signIn;
  }

  /**
   * `setCookies` renews a session that is in use, and belongs in the answer. It comes once a day, so an answer that can no
   * longer carry it must not renew.
   */
  async identify(
    cookie: string,
    { mayRenew }: { mayRenew: boolean },
  ): Promise<{ account: Account | undefined; setCookies: string[] }> {
    const key = sha256(cookie);
    const token = this.#tokensByCookie.get(key);
    const account = token && (await this.#store.people.findBySession(token));
    if (account) return { account, setCookies: [] };

    const asked = {
      headers: new Headers({ cookie }),
      query: { disableRefresh: !mayRenew },
      returnHeaders: true,
    } as const;
    const { response, headers } = await this.#signIn.api.getSession(asked);
    const setCookies = headers.getSetCookie();
    if (!response) return { account: undefined, setCookies };
    this.#tokensByCookie.set(key, response.session.token);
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
