import { existsSync } from 'node:fs';
import { realpath, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { Problem } from '../problem.ts';

/**
 * Root runs what is at this path, so whoever could replace it, or any folder above it, could become root. The group runs
 * it too, and so does the service, which sees no home folder. For a path that is yet to be made, what exists of it counts.
 */
export async function demandRootOnly(wanted: string, remedy: string): Promise<void> {
  if (!existsSync(wanted)) return demandRootOnly(dirname(wanted), remedy);
  for (let path = await realpath(wanted); ; path = dirname(path)) {
    const { uid, mode } = await stat(path);
    if (uid !== 0 || mode & 0o022)
      throw new Problem(`Someone other than root can change ${path}, which the daemon would run from. ${remedy}`);
    if (!(mode & 0o001) || path === '/home' || path === '/root')
      throw new Problem(`The service or its users cannot reach ${path}. ${remedy}`);
    if (path === '/') return;
  }
}
