import fc from 'fast-check';
import { expect, test } from 'vitest';
import { markMatches, readQuery, snippetOf, wordsOf } from '../src/index.ts';

const anyText = fc.string({ unit: 'binary', size: 'medium' });
const termsOf = (query) => readQuery(query).terms.map((term) => ({ ...term, stem: term.word }));
const shown = (pieces) => pieces.map(({ text, isMatch }) => (isMatch ? `[${text}]` : text)).join('');

test('pasted text has the words of clean text', () => {
  expect(wordsOf('«Ёлка» — за\u0301мок,\u00a0ＡＰＩ con\u00adﬁg\u200b user_id')).toEqual(
    wordsOf('елка замок api config user id'),
  );
});

test('any text gives short words with nothing that a query could read as syntax', () => {
  fc.assert(
    fc.property(anyText, (text) => wordsOf(text).every((word) => /^[\p{L}\p{N}\p{M}]{1,64}$/u.test(word))),
    { seed: 7, numRuns: 500 },
  );
});

test('marking changes no text, and a snippet is one short, well-formed line', () => {
  fc.assert(
    fc.property(anyText, fc.nat(200), (text, at) => {
      const terms = termsOf(`x ${text.slice(at, at + 8)}`);
      expect(markMatches(text, terms).reduce((whole, piece) => whole + piece.text, '')).toBe(text);
      const line = snippetOf(text, terms).reduce((whole, piece) => whole + piece.text, '');
      expect([line.isWellFormed(), line.length <= 202, line.includes('\n')]).toEqual([true, true, false]);
    }),
    { seed: 7, numRuns: 200 },
  );
});

test('a snippet starts shortly before the first match, at a word', () => {
  const text = `${'filler '.repeat(100)}the Ёлка\nstands ${'filler '.repeat(100)}`;
  expect(shown(snippetOf(text, termsOf('елк')))).toMatch(/^…(filler )+the \[Ёлка\] stands( filler)+…$/);
});

test('only a number alone names a topic', () => {
  expect(['#12', ' 12 ', '#12 cart', '1'.repeat(30)].map((text) => readQuery(text).topicId)).toEqual([
    12,
    12,
    null,
    null,
  ]);
});
