import { openStore } from '@holdpoint/store';
import type { startCluster } from '@holdpoint/store/cluster';
import type { Logger } from 'pino';
import { backUpBeforeMigrating } from '../backup/before-migrating.ts';
import { reachDatabase, type Storage } from './reach-database.ts';

type Config = Storage & { listenUrl?: string | undefined };
type Source = Awaited<ReturnType<typeof reachDatabase>>;

/** Makes the private cluster and the tables, if there are none. */
export async function openDatabase(config: Config, openCluster: typeof startCluster, log: Logger) {
  return openReached(await reachDatabase(config, openCluster), config, log);
}

/** Opens the store, which migrates it. The private cluster is backed up first. */
export async function openReached(source: Source, { listenUrl, ...storage }: Config, log: Logger) {
  try {
    if (!storage.databaseUrl) await backUpBeforeMigrating(source.connection, storage);
    const store = await openStore(source.connection, log, { listenUrl });
    return { store, lost: source.lost, [Symbol.asyncDispose]: () => store.close().finally(source.stop) };
  } catch (error) {
    await source.stop();
    throw error;
  }
}
