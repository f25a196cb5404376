import { existsSync } from 'node:fs';
import { execa } from 'execa';

const isRoot = process.getuid?.() === 0;
const hasApt = existsSync('/usr/bin/apt-get');

export function installLine(name: string): string {
  if (process.platform === 'darwin') return `brew install ${name}`;
  return `${isRoot ? '' : 'sudo '}${hasApt ? 'apt-get' : 'dnf'} install ${name}`;
}

/** Apt takes one job at a time, and the first brings its lists up to date. */
let lastJob: Promise<unknown> | undefined;

/** Installs Debian packages, named with spaces between, if that needs no password. The caller looks for the program again either way. */
export async function tryToInstall(name: string): Promise<void> {
  if (!hasApt) return;
  if (!isRoot && (await execa('sudo', ['-n', 'true'], { reject: false })).failed) return;

  console.error(`The tests need ${name}, which is missing. Installing it with apt-get.`);
  const apt = [...(isRoot ? [] : ['sudo', '-n']), 'env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq'];
  const run = execa({ stdin: 'ignore', stdout: 'ignore', stderr: 'inherit', reject: false });
  const before = lastJob ?? run`${apt} update`;
  lastJob = before.then(() => run`${apt} install --yes --no-install-recommends ${name.split(' ')}`);
  await lastJob;
}
