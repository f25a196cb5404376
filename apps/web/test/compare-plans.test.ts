import fc from 'fast-check';
import { expect, test } from 'vitest';
import { comparePlans, linesOf } from '../src/thread/plan/compare-plans.ts';

const textOf = (hunks, without) =>
  hunks
    .filter(({ change }) => change !== without)
    .map(({ parts }) => parts.map(({ text }) => text).join(''))
    .join('\n');

test('a comparison holds all of both plans', () => {
  const plan = fc.string({ unit: fc.constantFrom('a', 'b', ' ', '\n', '\r\n', '.', '\u202E', '👍'), maxLength: 40 });
  fc.assert(
    fc.property(plan, plan, (earlier, later) => {
      const hunks = comparePlans(earlier, later);
      expect(textOf(hunks, 'removed')).toBe(linesOf(later).join('\n'));
      expect(textOf(hunks, 'added')).toBe(linesOf(earlier).join('\n'));
    }),
    { seed: 7 },
  );
});

test('it marks the words that differ, and not the line ends', () => {
  const hunks = comparePlans('1. Say Hello.\r\n2. Test.\r\n', '1. Say Bonjour.\n2. Test.');
  const marked = ({ parts }) => parts.filter(({ isMarked }) => isMarked).map(({ text }) => text);
  expect(hunks.map((hunk) => [hunk.change, ...marked(hunk)])).toEqual([
    ['removed', 'Hello'],
    ['added', 'Bonjour'],
    ['kept'],
  ]);
});

test('plans that differ too much count as replaced', () => {
  const plan = (word) => Array.from({ length: 5000 }, (_, line) => `${word} ${line}\nsame`).join('\n');
  expect(comparePlans(plan('old'), plan('new')).map(({ change }) => change)).toEqual(['removed', 'added']);
});
