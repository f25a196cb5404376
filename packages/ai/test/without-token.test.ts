import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withoutToken } from '../src/model/without-token.ts';

test('no stretch of a token is left, wherever it is echoed', () => {
  fc.assert(
    fc.property(fc.stringMatching(/^[!-~]{5,80}$/), fc.string(), fc.string(), fc.nat(), (token, before, after, at) => {
      const echo = token.slice(at % (token.length - 4));
      const shown = withoutToken(before + echo + after, token);
      for (let start = 0; start + 5 <= token.length; start++)
        expect(shown).not.toContain(token.slice(start, start + 5));
    }),
    { seed: 6, numRuns: 300 },
  );
});

test('other words stay, on one short line', () => {
  expect(withoutToken('Cannot\n\u001bstream this.', 'sk-4f9a2c7e')).toBe('Cannot stream this.');
  expect(withoutToken('word '.repeat(999), null)).toHaveLength(300);
});
