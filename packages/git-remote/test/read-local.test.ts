import { pathToFileURL } from 'node:url';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { TipReader } from '../src/index.ts';
import { bareRepository, scratchFolder } from './fixtures.ts';

const read = (url, more = {}) => new TipReader().fresh({ url, branch: 'main', token: null, allowLocal: true, ...more });
const unreachable = (reason) => ({ outcome: 'unreachable', reason: expect.stringMatching(reason) });

test('reads the tip by path and by file URL, and sees it move', async () => {
  const { path, sha, commit } = await bareRepository();
  expect(await read(path)).toEqual({ outcome: 'found', sha });
  const next = await commit('refs/heads/main');
  expect(await read(pathToFileURL(path).href)).toEqual({ outcome: 'found', sha: next });
});

test('a ref that only ends in the branch name is not the branch', async () => {
  const { path, sha, commit } = await bareRepository();
  for (const ref of ['heads/a/refs/heads/main', 'heads/a/refs/heads/next', 'heads/a/next', 'tags/next']) {
    await commit(`refs/${ref}`);
  }
  expect(await read(path)).toEqual({ outcome: 'found', sha });
  expect(await read(path, { branch: 'next' })).toEqual({ outcome: 'no_branch' });
});

// Only root can give a folder away.
test.runIf(process.getuid() === 0)("reads another user's repository", async () => {
  const { path, sha } = await bareRepository();
  await execa('chown', ['-R', '65534', path]);
  expect(await read(path)).toEqual({ outcome: 'found', sha });
});

test('bad input is a reason, never a rejection', async () => {
  const { path } = await bareRepository();
  expect(await read(await scratchFolder())).toEqual(unreachable(/No Git repository/));
  expect(await read(path, { allowLocal: false })).toEqual(unreachable(/only an administrator/));
  expect(await read(path, { branch: '*' })).toEqual(unreachable(/pattern/));
  expect(await read('ext::some-program')).toEqual(unreachable(/not supported/));
});
