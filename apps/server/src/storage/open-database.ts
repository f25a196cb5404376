import { openStore } from '@holdpoint/store';
import type { startCluster } from '@holdpoint/store/cluster';
import type { Logger } from 'pino';
import { backUpBeforeMigrating } from '../backup/before-migrating.ts';
import { reachDatabase, type Storage } from './reach-database.ts';

/** Opens the store, which migrates it. The private cluster is backed up first. */
export async function openDatabase(
  { listenUrl, ...storage }: Storage & { listenUrl?: string | undefined },
  openCluster: typeof startCluster,
  log: Logger,
) {
  const source = await reachDatabase(storage, openCluster);
  try {
    if (!storage.databaseUrl) await backUpBeforeMigrating(source.connection, storage);
    const store = await openStore(source.connection, log, { listenUrl });
    return { store, lost: source.lost, [Symbol.asyncDispose]: () => store.close().finally(source.stop) };
  } catch (error) {
    await source.stop();
    throw error;
  }
}
