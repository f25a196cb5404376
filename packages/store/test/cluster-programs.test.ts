import { chmodSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { findPrograms, newestFirst } from '../src/cluster/find-programs.ts';
import { installedFolders, installPrograms } from '../src/cluster/install-programs.ts';

// Root's install goes to /opt, which a test must leave alone.
vi.mock('../src/cluster/account.ts', async (original) => ({ ...(await original()), isRoot: () => false }));

function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'holdpoint-'));
  onTestFinished(() => {
    rmSync(folder, { recursive: true, force: true });
    vi.unstubAllEnvs();
  });
  return folder;
}

function program(folder, name, script) {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, name), `#!/bin/sh\nPATH=/usr/bin:/bin\n${script}\n`);
  chmodSync(join(folder, name), 0o755);
}

/** A data folder on a machine whose only conda, if any, runs `script` with the prefix in `$prefix`. */
function machineWithConda(script) {
  const folder = scratch();
  for (const name of ['MAMBA_EXE', 'CONDA_EXE']) vi.stubEnv(name, undefined);
  vi.stubEnv('PATH', folder);
  const readPrefix = 'while [ "$1" != -p ]; do shift; done; prefix=$2; mkdir -p "$prefix/bin"';
  if (script) program(folder, 'micromamba', `${readPrefix}\n${script}`);
  return join(folder, 'data');
}

test('a new cluster gets the newest supported server, and an old one the version that made it', async () => {
  const parent = scratch();
  for (const version of ['9.6', '14', '15', '17']) {
    program(join(parent, version), 'postgres', `echo 'postgres (PostgreSQL) ${version}.2 (Debian)'`);
    program(join(parent, version), 'initdb', '');
  }
  program(join(parent, '18'), 'psql', '');
  const folders = newestFirst(parent, '');

  expect(await findPrograms(folders, {})).toMatch(/\/17$/);
  expect(await findPrograms(folders, {}, 15)).toMatch(/\/15$/);
  expect(await findPrograms(folders, {}, 16)).toBeUndefined();
  expect(await findPrograms([join(parent, '14')], {})).toBeUndefined();
});

test('without conda, the operator gets an install command for the version that is needed', async () => {
  await expect(installPrograms(machineWithConda(), 16, () => {})).rejects.toThrow(
    /^PostgreSQL 16, which made this data folder, is not installed, so run `.*postgresql.?16.*` or set DATABASE_URL\.$/,
  );
});

test('an install is announced, and found again', async () => {
  const dataDir = machineWithConda('true');
  const say = vi.fn();
  const bin = await installPrograms(dataDir, undefined, say);
  expect(say).toHaveBeenCalledWith(expect.stringContaining(`Installing conda-forge's into ${dataDir}`));
  expect(installedFolders(dataDir)).toEqual([bin]);
});

test('a failed install gives its reason and leaves nothing', async () => {
  const dataDir = machineWithConda('echo no network >&2; exit 1');
  await expect(installPrograms(dataDir, undefined, () => {})).rejects.toThrow('(no network), so run `');
  expect(newestFirst(dataDir, '')).toEqual([]);
});
