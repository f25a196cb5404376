import { mkdtemp, rm } from 'node:fs/promises';
import { devNull, tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import { afterAll, afterEach, expect, test, vi } from 'vitest';
import { demandPushRight, readBranches } from '../src/up/staging-branch.ts';

const folder = await mkdtemp(join(tmpdir(), 'staging-'));
afterAll(() => rm(folder, { recursive: true }));
afterEach(() => vi.unstubAllEnvs());

async function repositoryWith(hash) {
  const path = join(folder, hash);
  const git = execa({ env: { GIT_CONFIG_GLOBAL: devNull } });
  await git`git init --object-format=${hash} ${path}`;
  await git`git -C ${path} -c user.name=Test -c user.email=test@example.com commit --allow-empty -m First`;
  return path;
}

test('a SHA-256 remote is refused for what it is', async () => {
  await expect(readBranches(await repositoryWith('sha256'))).rejects.toThrow('names its commits by SHA-256');
});

test('a user whose new repositories are SHA-256 may push to a SHA-1 remote', async () => {
  const remote = await repositoryWith('sha1');
  vi.stubEnv('GIT_DEFAULT_HASH', 'sha256');
  await expect(demandPushRight(remote)).resolves.toBeUndefined();
});
