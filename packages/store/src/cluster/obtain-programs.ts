import { type Account, isRoot, unprivilegedAccount } from './account.ts';
import { findPrograms, machineFolders } from './find-programs.ts';
import { installedFolders, installPrograms } from './install-programs.ts';

/** The folder of PostgreSQL's programs: an earlier install's, the machine's, or a new install's from conda-forge. */
export async function obtainPrograms(
  dataDir: string,
  options: { account?: Account; major?: number; say(message: string): void },
): Promise<string> {
  const { account = isRoot() ? await unprivilegedAccount() : {}, major, say } = options;
  const folders = [...installedFolders(dataDir), ...(await machineFolders())];
  return (await findPrograms(folders, account, major)) ?? (await installPrograms(dataDir, major, say));
}
