import { fileURLToPath } from 'node:url';
import { startCluster } from '@holdpoint/store/cluster';
import { pino } from 'pino';
import { offerUnpublished, readBundledArchive } from '../release/bundled-release.ts';
import { serve } from '../serve.ts';
import { banner } from './banner.ts';
import { type Flags, readServerConfig } from './config.ts';
import { inDataFolder } from './data-folder.ts';
import { openDatabase } from './database.ts';
import { loadSecret } from './secret-file.ts';
import { stopRequested } from './stop-request.ts';
import { readTerms } from './terms-file.ts';
import { version } from './version.ts';

/** The build puts the web app beside the bundle. */
const webDir = fileURLToPath(new URL('./web/', import.meta.url));

export async function start(flags: Flags): Promise<void> {
  const config = readServerConfig(flags, process.env);
  const { dataDir } = config;
  const terms = config.termsFile && (await readTerms(config.termsFile));
  const secret = config.secret ?? (await inDataFolder(dataDir, () => loadSecret(dataDir)));
  const log = pino({ level: config.logLevel }, process.stderr);

  await using database = await openDatabase(config, startCluster, log);
  const { store } = database;
  await offerUnpublished(store, await readBundledArchive(), version);
  const server = await serve({ ...config, store, log, secret, terms, webDir, version });
  const stopping = stopRequested(database.lost);
  console.log(banner(config, server));

  const failure = await stopping;
  await server.close();
  if (failure) throw failure;
}
