import type { Store } from '@holdpoint/store';
import { type Purpose, secretFingerprint, Vault } from './vault.ts';

/** What stops working with the old secret, by the key that it rested on. Null where nothing does. */
const ENDINGS: Record<Purpose, string | null> = {
  cookies: 'Everyone has to sign in again.',
  unsubscribing: 'The unsubscribe links in earlier mails no longer work.',
  'saved tokens': null,
  fingerprint: null,
};

/** All or nothing, and safe to repeat: it gives null if the database is under the new secret already. */
export async function rotateSecret(store: Store, oldSecret: string, newSecret: string) {
  const outcome = await store.secret.replace({
    oldFingerprint: secretFingerprint(oldSecret),
    newFingerprint: secretFingerprint(newSecret),
    resealerFrom(generation) {
      const [before, after] = [new Vault(oldSecret, generation), new Vault(newSecret, generation + 1)];
      return (sealed, purpose) =>
        before.open(sealed, purpose).then(
          (text) => after.seal(text, purpose),
          () => null,
        );
    },
  });
  return outcome && { ...outcome, endings: Object.values(ENDINGS).filter((ending) => ending !== null) };
}
