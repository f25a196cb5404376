import { statfs } from 'node:fs/promises';
import { GB, MB, size } from './amounts.ts';
import { type Finding, findings } from './finding.ts';

/** PostgreSQL's write-ahead log alone may grow to 1 GB. */
const FREE_BYTES = { warning: GB, problem: 200 * MB };

/** `alsoNeeded` is room for one copy of the database, which an upgrade makes first. */
export async function checkDisk(folder: string, holds: string, alsoNeeded = 0): Promise<Finding> {
  const { ok, warning, problem } = findings('disk');
  const disk = await statfs(folder).catch(() => undefined);
  if (!disk) return problem(`Cannot look at ${folder}, which is for ${holds}.`, "Create it for the server's user.");
  const [free, wanted] = [disk.bavail * disk.bsize, FREE_BYTES.warning + alsoNeeded];
  const found = `${size(free)} are free for ${holds} in ${folder}.`;
  if (free >= wanted) return ok(found);
  return (free < FREE_BYTES.problem ? problem : warning)(found, `Make room for at least ${size(wanted)}.`);
}
