import { fileURLToPath } from 'node:url';
import type { Choices } from '@holdpoint/api';
import { startCluster } from '@holdpoint/store/cluster';
import { pino } from 'pino';
import { offerUnpublished, readBundledArchive } from '../release/bundled-release.ts';
import { serve } from '../serve.ts';
import type { readServerConfig } from './config.ts';
import { inDataFolder } from './data-folder.ts';
import { openDatabase } from './database.ts';
import { loadSecret } from './secret-file.ts';
import { readTerms } from './terms-file.ts';
import { version } from './version.ts';

/** The build puts the web app beside the bundle. */
const webDir = fileURLToPath(new URL('./web/', import.meta.url));

export type Instance = Awaited<ReturnType<typeof startInstance>>;

/** A server on its database. `lost` resolves if the database goes away under it. */
export async function startInstance(config: ReturnType<typeof readServerConfig> & Pick<Choices, 'readTip'>) {
  const { dataDir } = config;
  const terms = config.termsFile && (await readTerms(config.termsFile));
  const secret = config.secret ?? (await inDataFolder(dataDir, () => loadSecret(dataDir)));
  const log = pino({ level: config.logLevel }, process.stderr);

  const { store, lost, [Symbol.asyncDispose]: closeDatabase } = await openDatabase(config, startCluster, log);
  try {
    await offerUnpublished(store, await readBundledArchive(), version);
    const { close, ...server } = await serve({ ...config, store, log, secret, terms, webDir, version });
    return { ...server, store, lost, [Symbol.asyncDispose]: () => close().finally(closeDatabase) };
  } catch (error) {
    await closeDatabase();
    throw error;
  }
}
