import type { Connection } from '@holdpoint/store';
import type { Cluster, startCluster } from '@holdpoint/store/cluster';
import { inDataFolder } from './data-folder.ts';

/** Where an instance is kept. Without a secret here, it is the one in the data folder. */
export interface Storage {
  dataDir: string;
  databaseUrl: string | undefined;
  secret?: string | undefined;
}

/** For a message. The URL itself may hold a password. */
export function placeOf({ dataDir, databaseUrl }: Storage): string {
  return databaseUrl ? 'the database at DATABASE_URL' : dataDir;
}

/** `DATABASE_URL`, or else the private cluster, which `openCluster` starts or borrows. Nothing is migrated. */
export async function reachDatabase(
  { dataDir, databaseUrl }: Storage,
  openCluster: typeof startCluster,
): Promise<Pick<Cluster, 'lost' | 'stop'> & { connection: Connection }> {
  if (databaseUrl) return { connection: databaseUrl, lost: new Promise(() => {}), stop: async () => {} };
  return inDataFolder(dataDir, () => openCluster(dataDir, { say: console.error }));
}
