import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import which from 'which';
import { Checkout } from '../src/runner/git/checkout.ts';
import { Clone } from '../src/runner/git/clone.ts';
import { historyOf } from '../src/runner/git/history.ts';

test('a clone has SHA-1 ids and working checkouts under the defaults of Git 3', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'clone-'));
  onTestFinished(() => rm(folder, { recursive: true }).finally(vi.unstubAllEnvs));
  const script = `#!/bin/sh
    [ -n "$GIT_DEFAULT_HASH" ] || export GIT_DEFAULT_HASH=sha256
    [ -n "$GIT_DEFAULT_REF_FORMAT" ] || export GIT_DEFAULT_REF_FORMAT=reftable
    exec '${await which('git')}' "$@"`;
  await writeFile(join(folder, 'git'), script, { mode: 0o755 });
  vi.stubEnv('PATH', `${folder}:${process.env.PATH}`);

  const clone = await Clone.open(folder, 'unused');
  const commit = await historyOf(clone, 'Test <test@example.com>').commit(await clone.git(['mktree']), [], 'First');
  expect(commit).toHaveLength(40);
  const checkout = await Checkout.fresh(clone, folder, 'check', commit);
  expect(await checkout.git(['rev-parse', 'HEAD'])).toBe(commit);
});
