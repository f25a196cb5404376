import { chown, mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { execa } from 'execa';
import { vi } from 'vitest';

const idOf = async (flag) => Number((await execa('id', [flag, 'nobody'])).stdout);

/** PostgreSQL and PgBouncer refuse to run as root. */
export const account = process.getuid() === 0 ? { uid: await idOf('-u'), gid: await idOf('-g') } : {};

export async function makeFolder() {
  const path = await mkdtemp(join(tmpdir(), 'holdpoint-scale-'));
  await chown(path, account.uid ?? -1, account.gid ?? -1);
  return { path, [Symbol.asyncDispose]: () => rm(path, { recursive: true, force: true }) };
}

/** A file from deploy/, with only its addresses and paths changed. */
export async function readDeployed(name, replacements) {
  const text = await readFile(new URL(`../../../../deploy/${name}`, import.meta.url), 'utf8');
  const missing = Object.keys(replacements).find((old) => !text.includes(old));
  if (missing) throw new Error(`deploy/${name} no longer says ${missing}.`);
  return text.replace(new RegExp(Object.keys(replacements).join('|'), 'g'), (old) => replacements[old]);
}

/** Runs a program until `stop`, once `probe` succeeds. */
export async function startDaemon(program, args, probe, options = {}) {
  const env = { PATH: `${process.env.PATH}${delimiter}/usr/sbin` };
  const child = execa(program, args, { cwd: '/', env, reject: false, ...options });
  const stop = async (signal = 'SIGTERM') => {
    child.kill(signal);
    return await child;
  };
  await vi.waitFor(probe, { timeout: 30_000, interval: 50 }).catch(async (error) => {
    throw new Error(`${program} did not start: ${(await stop()).stderr}`, { cause: error });
  });
  return { pid: child.pid, stop };
}
