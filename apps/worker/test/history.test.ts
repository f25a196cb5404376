import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { Clone } from '../src/runner/git/clone.ts';
import { historyOf } from '../src/runner/git/history.ts';

const folder = await mkdtemp(join(tmpdir(), 'history-'));
afterAll(() => rm(folder, { recursive: true }));
const clone = await Clone.open(folder, 'unused');
const history = historyOf(clone, 'Test <test@example.com>');

async function commit(files, parent?, message = 'Change') {
  const entries = Object.entries(files).map(
    async ([name, input]) => `100644 blob ${await clone.git(['hash-object', '-w', '--stdin'], { input })}\t${name}\n`,
  );
  const tree = await clone.git(['mktree'], { input: (await Promise.all(entries)).join('') });
  return history.commit(tree, parent ? [parent] : [], message);
}

const first = await commit({ price: '1\n' });
const raised = await commit({ price: '2\n' }, first);

test('a change that is still there, or was built upon, has no revert', async () => {
  expect(await history.revertOf(raised, await commit({ price: '2\n', other: 'x' }, raised))).toBeUndefined();
  expect(await history.revertOf(raised, await commit({ price: '3\n' }, raised))).toBeUndefined();
});

test('a revert is found whatever its message says', async () => {
  const revert = await commit({ price: '1\n' }, raised, 'Oops');
  expect(await history.revertOf(raised, await commit({ price: '1\n', other: 'x' }, revert))).toBe(revert);
});

test('a revert whose lines have changed since is found by its message', async () => {
  const revert = await commit({ price: '1\n' }, raised, `Revert\n\nThis reverts commit ${raised}.`);
  expect(await history.revertOf(raised, await commit({ price: '5\n' }, revert))).toBe(revert);
});

test('a change that was reverted and brought back is there', async () => {
  const revert = await commit({ price: '1\n' }, raised, `Revert\n\nThis reverts commit ${raised}.`);
  expect(await history.revertOf(raised, await commit({ price: '2\n' }, revert))).toBeUndefined();
});

test('work moved onto a branch that was wound back does not bring the removed commit along', async () => {
  const work = await commit({ price: '2\n', footer: 'new' }, raised);
  const { tree, conflicts } = await history.apply(raised, work, first);
  expect(conflicts).toEqual([]);
  expect(tree).toBe(await history.treeOf(await commit({ price: '1\n', footer: 'new' })));
});

test('an id from the server is never read as an option or a name', async () => {
  expect(await Promise.all([first, '--all', 'HEAD', '0'.repeat(40)].map(history.has))).toEqual([
    true,
    false,
    false,
    false,
  ]);
});
