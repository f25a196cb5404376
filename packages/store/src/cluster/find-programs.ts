import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { delimiter, dirname, isAbsolute, join } from 'node:path';
import { execa } from 'execa';
import { type Account, runAs } from './account.ts';

export const OLDEST_MAJOR = 15;

/** Where packages keep one folder per version, off `PATH`: the parent, the start of the folder's name, and the rest. */
const VERSIONED = [
  ['/usr/lib/postgresql', '', 'bin'],
  ['/usr', 'pgsql-', 'bin'],
  ['/usr/libexec', 'postgresql', ''],
  ['/opt/homebrew/opt', 'postgresql', 'bin'],
  ['/usr/local/opt', 'postgresql', 'bin'],
  ['/home/linuxbrew/.linuxbrew/opt', 'postgresql', 'bin'],
  ['/Applications/Postgres.app/Contents/Versions', '', 'bin'],
] as const;

/** The folders that may hold this machine's PostgreSQL programs, the operator's own choice first. */
export async function machineFolders(): Promise<string[]> {
  const { stdout: configured = '' } = await execa('pg_config', ['--bindir'], { reject: false });
  const { PATH = '', CONDA_PREFIX = '' } = process.env;
  return [
    ...PATH.split(delimiter),
    configured,
    join(CONDA_PREFIX, 'bin'),
    ...VERSIONED.flatMap(([parent, prefix, rest]) => newestFirst(parent, prefix).map((folder) => join(folder, rest))),
  ].filter(isAbsolute);
}

export function newestFirst(parent: string, prefix: string): string[] {
  if (!existsSync(parent)) return [];
  return readdirSync(parent)
    .filter((name) => name.startsWith(prefix))
    .sort((a, b) => b.localeCompare(a, 'en', { numeric: true }))
    .map((name) => join(parent, name));
}

/** The first folder with a server that `account` can run: of version `major`, or of any supported one. */
export async function findPrograms(folders: string[], account: Account, major?: number): Promise<string | undefined> {
  for (const folder of folders) {
    if (!existsSync(join(folder, 'postgres'))) continue;
    const bin = dirname(realpathSync(join(folder, 'postgres')));
    if (!existsSync(join(bin, 'initdb'))) continue;
    const { stdout = '' } = await execa(join(bin, 'postgres'), ['--version'], { ...runAs(account), reject: false });
    const found = Number(/\(PostgreSQL\) (\d+)/.exec(stdout)?.[1]);
    if (major ? found === major : found >= OLDEST_MAJOR) return bin;
  }
  return undefined;
}
