import { execaSync } from 'execa';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InvalidRepository, parseBranch } from '../src/index.ts';

test.each([
  ['main', 'main'],
  [' "main"\n', 'main'],
  ['refs/heads/release/1.2', 'release/1.2'],
  ['größe', 'größe'],
])('%j is the branch %s', (text, branch) => {
  expect(parseBranch(text)).toBe(branch);
});

test.each([
  '',
  'refs/heads/',
  '--all',
  'refs/heads/-x',
  'release/*',
  'a b',
  'a\0b',
  'a\u200bb',
  'HEAD',
  '@',
  'a'.repeat(256),
])('refuses %j', (text) => {
  expect(() => parseBranch(text)).toThrow(InvalidRepository);
});

test('accepts the same names as git check-ref-format', () => {
  const piece = fc.oneof(
    fc.constantFrom('a', 'é', '/b', '.c'),
    fc.constantFrom(...'/.-@{}~^:?*[]\\\x7f#', '.lock', '@{', 'a b'),
  );
  const name = fc.array(piece, { minLength: 2, maxLength: 4 }).map((all) => all.join(''));
  const property = fc.property(name, (text) => {
    const { failed } = execaSync('git', ['check-ref-format', `refs/heads/${text}`], { reject: false });
    if (failed || text.startsWith('-')) expect(() => parseBranch(text)).toThrow(InvalidRepository);
    else expect(parseBranch(text)).toBe(text);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
