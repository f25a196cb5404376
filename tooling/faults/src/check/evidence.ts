import { execa } from 'execa';
import { asKnownAt, type Call } from '../load/history.ts';
import type { Load } from '../load/load.ts';
import type { Rig } from '../rig/rig.ts';
import { type Rows, readRows } from './rows.ts';

/** All that the rules judge. It is plain data, so a test can doctor it. */
export interface Evidence {
  history: Call[];
  rows: Rows;
  /** What Git says is on the boards' branches. */
  commits: string[];
  logs: string[];
  /** What the harness saw go wrong by itself: a server that ended, or a caller that could not go on. */
  incidents: string[];
}

/** Sound even under load: an answer counts only if it came before the rows were read. */
export async function gatherEvidence({ database, servers }: Rig, load: Load): Promise<Evidence> {
  const moment = performance.now();
  const rows = await readRows(database);
  const history = asKnownAt(load.history, moment);
  const lists = await Promise.all(
    load.boards.map(({ repoPath }) => execa('git', ['-C', repoPath, 'rev-list', 'main'])),
  );
  return {
    history,
    rows,
    commits: lists.flatMap(({ stdout }) => stdout.split('\n')),
    logs: servers.flatMap(({ log }) => log),
    incidents: [...servers.flatMap(({ crashes }) => crashes), ...load.surprises],
  };
}
