import { hkdfSync } from 'node:crypto';
import { symmetricDecrypt, symmetricEncrypt } from 'better-auth/crypto';

/** All that is derived from HOLDPOINT_SECRET. Each purpose has its own key, so that none gives another away. */
export class Vault {
  readonly #secret: string;

  constructor(secret: string) {
    this.#secret = secret;
  }

  keyFor(purpose: 'cookies' | 'saved tokens' | 'fingerprint' | 'unsubscribing'): string {
    return Buffer.from(hkdfSync('sha256', this.#secret, 'holdpoint', purpose, 32)).toString('hex');
  }

  seal(token: string): Promise<string> {
    return symmetricEncrypt({ key: this.keyFor('saved tokens'), data: token });
  }

  open(sealed: string): Promise<string> {
    return symmetricDecrypt({ key: this.keyFor('saved tokens'), data: sealed });
  }
}
