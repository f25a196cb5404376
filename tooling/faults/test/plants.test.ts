import { expect, test } from 'vitest';
import { RULES } from '../src/check/check.ts';
import { applyEdits, readBuiltServer } from '../src/plant/planted-copy.ts';
import { PLANTS } from '../src/plant/plants.ts';

test('every rule has a plant', () => {
  expect(new Set(Object.values(PLANTS).map(({ rule }) => rule))).toEqual(new Set(Object.keys(RULES)));
});

test('every plant still applies to the built server', async () => {
  const files = await readBuiltServer();
  for (const [name, { edits }] of Object.entries(PLANTS)) {
    const changed = [...applyEdits(name, edits, files)].filter(([path, text]) => text !== files.get(path));
    expect(changed, name).not.toEqual([]);
  }
});

test.for([
  ['gone', 'let y;', '0 times'],
  ['ambiguous', 'let x; let x;', '2 times'],
])('a plant whose place is %s says so', ([name, code, count]) => {
  expect(() => applyEdits(name, [[/let x/, '']], new Map([['main.js', code]]))).toThrow(
    `The plant ${name} no longer applies: the built server has /let x/ ${count}.`,
  );
});
