import { setTimeout as sleep } from 'node:timers/promises';
import { secretFingerprint } from '@holdpoint/api';
import { OperatorError, type Store } from '@holdpoint/store';
import { inDataFolder } from '../storage/data-folder.ts';
import { loadSecret } from './secret-file.ts';

const LOOK_EVERY_MS = 1000;

/** `HOLDPOINT_SECRET`, or else the one in the data folder that goes with this database. */
export async function currentSecret(
  { secret, dataDir }: { secret: string | undefined; dataDir: string },
  store: Store,
): Promise<string> {
  if (secret) return secret;
  const onRecord = await store.secret.find();
  return inDataFolder(dataDir, () => loadSecret(dataDir, onRecord?.fingerprint));
}

/** `rotated` resolves once the database has moved to another secret, which leaves a server unable to read what is saved. */
export function watchSecret(store: Store, secret: string) {
  const [stop, fingerprint] = [new AbortController(), secretFingerprint(secret)];
  const rotated = new Promise<OperatorError>((report) => void watch(report));

  async function watch(report: (failure: OperatorError) => void) {
    while (await sleep(LOOK_EVERY_MS, true, { signal: stop.signal }).catch(() => false)) {
      // The server logs an outage of the database as it is.
      const onRecord = await store.secret.find().catch(() => undefined);
      if (onRecord && onRecord.fingerprint !== fingerprint)
        return report(new OperatorError('The secret has been rotated, so start Holdpoint again with the new one.'));
    }
  }
  return { rotated, stop: () => stop.abort() };
}
