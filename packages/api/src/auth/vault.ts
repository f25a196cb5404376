import { hkdfSync } from 'node:crypto';
import type { SealedColumn, Store } from '@holdpoint/store';
import { symmetricDecrypt, symmetricEncrypt } from 'better-auth/crypto';

type Sealing = SealedColumn['purpose'];

/** Whoever adds one says what rotating the secret does to it, in `rotate-secret.ts`. */
export type Purpose = Sealing | 'fingerprint' | 'unsubscribing';

/** All that is derived from HOLDPOINT_SECRET. Each purpose has its own key, so that none gives another away. */
export class Vault {
  readonly #secret: string;
  /** How often the instance's secret has been rotated. A sealed value names it, and the database admits no other. */
  readonly generation: number;

  constructor(secret: string, generation = 0) {
    this.#secret = secret;
    this.generation = generation;
  }

  keyFor(purpose: Purpose): string {
    return Buffer.from(hkdfSync('sha256', this.#secret, 'holdpoint', purpose, 32)).toString('hex');
  }

  /** Store the result only in one of the store's `SEALED_COLUMNS`, or it is lost with the next rotation. */
  seal(token: string, purpose: Sealing = 'saved tokens'): Promise<string> {
    return symmetricEncrypt({ key: this.#sealingKey(purpose), data: token });
  }

  open(sealed: string, purpose: Sealing = 'saved tokens'): Promise<string> {
    return symmetricDecrypt({ key: this.#sealingKey(purpose), data: sealed });
  }

  /** The options with which Better Auth seals as this vault does. */
  forSignIn() {
    const value = this.keyFor('cookies');
    return { secret: value, ...(this.generation > 0 && { secrets: [{ version: this.generation, value }] }) };
  }

  #sealingKey(purpose: Sealing) {
    const [key, currentVersion] = [this.keyFor(purpose), this.generation];
    return currentVersion === 0 ? key : { currentVersion, keys: new Map([[currentVersion, key]]) };
  }
}

/** What a database keeps of its secret. It tells one from another, and gives nothing away. */
export function secretFingerprint(secret: string): string {
  return new Vault(secret).keyFor('fingerprint');
}

/** Refuses a secret that is not the database's. */
export async function openVault(store: Store, secret: string): Promise<Vault> {
  return new Vault(secret, await store.checkSecret(secretFingerprint(secret)));
}
