import { execa } from 'execa';
import { Problem } from '../../problem.ts';

/** The first with `merge-tree --write-tree`. An older one would fail only once a branch has moved, after paid work. */
const OLDEST = '2.38';

export async function demandGit(): Promise<void> {
  const { stdout = '' } = await execa('git', ['--version'], { reject: false });
  const version = /\d+\.\d+/.exec(stdout)?.[0];
  if (version && version.localeCompare(OLDEST, 'en', { numeric: true }) >= 0) return;
  throw new Problem(`The runner needs Git ${OLDEST} or later, and its PATH has ${version ?? 'none'}. Install that.`);
}
