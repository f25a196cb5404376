import { openStore } from '@holdpoint/store';
import type { Cluster, startCluster } from '@holdpoint/store/cluster';
import type { Logger } from 'pino';
import { inDataFolder } from './data-folder.ts';

/** Opens the store on `DATABASE_URL`, or else on the private cluster, which `openCluster` starts or borrows. */
export async function openDatabase(
  {
    dataDir,
    databaseUrl,
    listenUrl,
  }: { dataDir: string; databaseUrl: string | undefined; listenUrl?: string | undefined },
  openCluster: typeof startCluster,
  log: Logger,
) {
  const source: Pick<Cluster, 'lost' | 'stop'> & { connection: Cluster['connection'] | string } = databaseUrl
    ? { connection: databaseUrl, lost: new Promise(() => {}), stop: async () => {} }
    : await inDataFolder(dataDir, () => openCluster(dataDir, { say: console.error }));
  try {
    const store = await openStore(source.connection, log, { listenUrl });
    return { store, lost: source.lost, [Symbol.asyncDispose]: () => store.close().finally(source.stop) };
  } catch (error) {
    await source.stop();
    throw error;
  }
}
