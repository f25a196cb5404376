import { check } from '@holdpoint/mml';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compare } from '../src/mml/compare.ts';
import { fold, linesOf, splitLines } from '../src/mml/lines.ts';

const text = fc.array(fc.constantFrom('a', 'b', 'c', '', ' '), { maxLength: 30 }).map((lines) => lines.join('\n'));
const numbered = (length, word) => Array.from({ length }, (_, index) => `${word} ${index}`).join('\n');

test.each(['\n', '\r\n', '\r', '\u0085', '\u2028', '\u2029'])(
  'a diagnostic stays on its line when lines end in %j',
  (end) => {
    const mml = ['PROJECT { name: A }', '// a comment', 'MCU { selected: unoo }', ''].join(end);
    const flagged = linesOf(mml, check(mml).diagnostics).filter(({ diagnostics }) => diagnostics.length > 0);
    expect(flagged).toMatchObject([{ number: 3, text: expect.stringMatching(/^MCU/) }]);
  },
);

test('a diagnostic past the last line is not lost', () => {
  expect(linesOf('a\n', [{ line: 2 }])).toEqual([{ number: 1, text: 'a', diagnostics: [{ line: 2 }] }]);
});

test('a comparison holds both texts whole, and folding it hides no change', () => {
  const property = fc.property(text, text, (base, mml) => {
    const { lines } = compare(base, mml, []);
    const without = (change) => lines.filter((line) => line.change !== change).map((line) => line.text);
    expect([without('added'), without('removed')]).toEqual([splitLines(base), splitLines(mml)]);

    const rows = fold(lines, 1);
    expect(rows.filter((row) => row.change)).toEqual(lines.filter((line) => line.change));
    expect(rows.reduce((sum, row) => sum + (row.folded ?? 1), 0)).toBe(lines.length);
  });
  fc.assert(property, { seed: 1 });
});

test('texts that differ too much to compare count as replaced', () => {
  const { lines, gaveUp } = compare(numbered(5000, 'old'), numbered(5000, 'new'), []);
  expect(gaveUp).toBe(true);
  expect(lines.map(({ change }) => change)).toEqual([...Array(5000).fill('removed'), ...Array(5000).fill('added')]);
});
