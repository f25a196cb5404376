import { fileURLToPath } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import type { Choices } from '@holdpoint/api';
import { startCluster } from '@holdpoint/store/cluster';
import type { readServerConfig } from '../config/config.ts';
import { readTerms } from '../config/terms-file.ts';
import { createLog } from '../log/create-log.ts';
import { offerUnpublished, readBundledArchive } from '../release/bundled-release.ts';
import { currentSecret, watchSecret } from '../secret/current-secret.ts';
import { serve } from '../serve.ts';
import { openDatabase } from '../storage/open-database.ts';
import { version } from './version.ts';

/** The build puts the web app beside the bundle. */
const webDir = fileURLToPath(new URL('./web/', import.meta.url));

export type Instance = Awaited<ReturnType<typeof startInstance>>;

/** A server on its database. `lost` resolves if the database goes away under it, or moves to another secret. */
export async function startInstance(config: ReturnType<typeof readServerConfig> & Pick<Choices, 'readTip'>) {
  // V8 would soon take the driver's queries for long-lived, and copy all their rows twice: a tenth of a busy server's time.
  setFlagsFromString('--no-allocation-site-pretenuring');
  // Long polls live long enough to reach the old space, which would grow to four times what is in use between collections.
  setFlagsFromString('--heap-growing-percent=20');
  const terms = config.termsFile && (await readTerms(config.termsFile));
  const log = createLog(config.logLevel);

  const { store, lost, [Symbol.asyncDispose]: closeDatabase } = await openDatabase(config, startCluster, log);
  try {
    const secret = await currentSecret(config, store);
    await offerUnpublished(store, await readBundledArchive(), version);
    const { close, ...server } = await serve({ ...config, store, log, secret, terms, webDir, version });
    const { rotated, stop } = watchSecret(store, secret);
    const dispose = () => close().finally(stop).finally(closeDatabase);
    return { ...server, store, lost: Promise.race([lost, rotated]), [Symbol.asyncDispose]: dispose };
  } catch (error) {
    await closeDatabase();
    throw error;
  }
}
