import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readFile, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { execa } from 'execa';
import { OperatorError } from '../operator-error.ts';
import { runAs } from './account.ts';
import type { Home } from './home.ts';

export const ROLE = 'holdpoint';

/** The major version that made the cluster, if there is one yet. */
export async function clusterMajor(home: Home): Promise<number | undefined> {
  const file = join(home.path, 'data', 'PG_VERSION');
  return existsSync(file) ? Number(await readFile(file, 'utf8')) : undefined;
}

/** Builds the cluster under another name and renames it, so it is whole or absent, and of two at once one wins. */
export async function createCluster(home: Home, bin: string): Promise<void> {
  const draft = `draft-${randomBytes(4).toString('hex')}`;
  // With no locale, an upgrade of the system's collations cannot corrupt an index.
  const flags = ['--encoding=UTF8', '--no-locale', '--data-checksums', '--auth=reject', `--username=${ROLE}`];
  try {
    const { failed, stderr, shortMessage } = await execa(join(bin, 'initdb'), [...flags, join(home.forChild, draft)], {
      ...runAs(home.account),
      stdio: ['ignore', 'pipe', 'pipe', home.handle.fd as 3],
      reject: false,
    });
    if (failed) {
      const reason = stderr.split('\n')[0] || shortMessage;
      throw new OperatorError(
        `PostgreSQL could not create a database in ${home.path} (${reason}), so fix that or choose another folder with --data.`,
      );
    }
    await rename(join(home.path, draft), join(home.path, 'data'));
    await home.handle.sync();
  } catch (error) {
    if (!(await clusterMajor(home))) throw error;
  } finally {
    await rm(join(home.path, draft), { recursive: true, force: true });
  }
}
