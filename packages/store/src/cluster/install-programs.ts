import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';
import { delimiter, isAbsolute, join } from 'node:path';
import { execa } from 'execa';
import { OperatorError } from '../operator-error.ts';
import { isRoot } from './account.ts';
import { newestFirst, OLDEST_MAJOR } from './find-programs.ts';

/** Written last, and holds the prefix's path: conda builds that into the programs, so a moved copy is of no use. */
const MARKER = '.installed-at';

/**
 * PostgreSQL finds its own files by their real path, so the account that root lends it could not run a copy in the
 * private data folder.
 */
const parentOf = (dataDir: string) => (isRoot() ? '/opt/holdpoint' : dataDir);

/** The folders of the programs that `installPrograms` has installed. */
export function installedFolders(dataDir: string): string[] {
  return newestFirst(parentOf(dataDir), 'postgresql-')
    .filter((prefix) => existsSync(join(prefix, MARKER)) && existsSync(readFileSync(join(prefix, MARKER), 'utf8')))
    .map((prefix) => join(prefix, 'bin'));
}

/** Installs conda-forge's PostgreSQL and returns its programs' folder, or tells the operator what to install. */
export async function installPrograms(dataDir: string, major: number | undefined, say: (message: string) => void) {
  const wanted = major ? `PostgreSQL ${major}, which made this data folder,` : `PostgreSQL ${OLDEST_MAJOR} or later`;
  const remedy = `run \`${installCommand(major)}\` or set DATABASE_URL`;
  // Their shell set-up makes these functions, off PATH, and names the program in a variable.
  const { MAMBA_EXE, CONDA_EXE } = process.env;
  const conda = [...['micromamba', 'mamba', 'conda'].map(onPath), MAMBA_EXE, CONDA_EXE].find(Boolean);
  if (!conda) throw new OperatorError(`${wanted} is not installed, so ${remedy}.`);

  // A conda prefix cannot be renamed into place. A name of its own and a marker make the install all or nothing.
  const prefix = join(parentOf(dataDir), `postgresql-${randomBytes(4).toString('hex')}`);
  const spec = major ? `postgresql=${major}` : `postgresql>=${OLDEST_MAJOR}`;
  say(`${wanted} is not installed. Installing conda-forge's into ${prefix}.`);
  const create = [conda, 'create', '--yes', '--quiet', '--override-channels', '-c', 'conda-forge', '-p', prefix, spec];
  const { failed, stderr } = await execa('/bin/sh', ['-c', 'umask 022 && exec "$@"', 'sh', ...create], {
    stdin: 'ignore',
    reject: false,
  });
  if (failed) {
    await rm(prefix, { recursive: true, force: true });
    const reason = stderr.trim().split('\n').at(-1)?.trim();
    throw new OperatorError(`${conda} could not install PostgreSQL (${reason}), so ${remedy}.`);
  }
  await writeFile(join(prefix, MARKER), prefix);
  return join(prefix, 'bin');
}

function installCommand(major: number | undefined) {
  const sudo = isRoot() ? '' : 'sudo ';
  if (process.platform === 'darwin') return `brew install postgresql@${major ?? 17}`;
  if (existsSync('/etc/debian_version')) return `${sudo}apt-get install postgresql${major ? `-${major}` : ''}`;
  if (existsSync('/etc/redhat-release')) return `${sudo}dnf install postgresql${major ?? ''}-server`;
  if (existsSync('/etc/alpine-release')) return `${sudo}apk add postgresql${major ?? ''}`;
  if (existsSync('/etc/arch-release') && !major) return `${sudo}pacman -S postgresql`;
  return `conda install -c conda-forge postgresql${major ? `=${major}` : ''}`;
}

function onPath(name: string) {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .filter(isAbsolute)
    .map((folder) => join(folder, name))
    .find(existsSync);
}
