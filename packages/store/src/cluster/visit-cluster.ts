import { access } from 'node:fs/promises';
import { join } from 'node:path';
import { OperatorError } from '../operator-error.ts';
import { clusterMajor } from './create-cluster.ts';
import { findPrograms, machineFolders } from './find-programs.ts';
import { isListening } from './holder.ts';
import { openHome } from './home.ts';
import { installedFolders } from './install-programs.ts';
import { borrowCluster, type Cluster } from './start-cluster.ts';

/** Like `borrowCluster`, but it creates no cluster and installs no programs. Gives nothing where there is no cluster. */
export async function visitCluster(dataDir: string): Promise<Cluster | undefined> {
  const problem = await access(join(dataDir, 'postgres/data/PG_VERSION')).catch((error) => error);
  if (problem?.code === 'ENOENT') return undefined;
  if (problem) throw new OperatorError(`Cannot read ${dataDir} (${problem.code}): run this as the server's user.`);

  const home = await openHome(dataDir);
  try {
    const [major, folders] = [await clusterMajor(home), [...installedFolders(dataDir), ...(await machineFolders())]];
    if (!(await isListening(home)) && !(await findPrograms(folders, home.account, major)))
      throw new OperatorError(`The database in ${dataDir} needs the programs of PostgreSQL ${major}: install them.`);
  } finally {
    await home.handle.close();
  }
  return borrowCluster(dataDir, { say() {} });
}
