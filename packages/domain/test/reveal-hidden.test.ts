import fc from 'fast-check';
import { expect, test } from 'vitest';
import { revealHidden, splitAtMarkers } from '../src/text/reveal-hidden.ts';

test.each([
  ['a direction override', 'a\u202Eb', 'a‹U+202E›b'],
  ['a zero-width space', 'a\u200Bb', 'a‹U+200B›b'],
  ['a tag character', 'a\u{E0041}', 'a‹U+E0041›'],
  ['a Hangul filler', '\u3164', '‹U+3164›'],
  ['a terminal escape', '\u001B[2K', '‹U+001B›[2K'],
  ['a lone carriage return', 'a\rb', 'a‹U+000D›b'],
  ['selectors smuggled behind an emoji', '😀\u{E0100}\uFE01', '😀‹U+E0100›‹U+FE01›'],
  ['tags that spell no real flag', '🏴\u{E0068}\u{E0069}\u{E007F}', '🏴‹U+E0068›‹U+E0069›‹U+E007F›'],
])('spells out %s', (_name, text, revealed) => {
  expect(revealHidden(text)).toBe(revealed);
});

test.each(['tab\tand\r\nnewline\n', 'naïve 日本語 שלום', 'no\u00A0break', '✔️ 👩‍👩‍👧 1️⃣ 🏴󠁧󠁢󠁳󠁣󠁴󠁿'])(
  'leaves %j alone',
  (text) => {
    expect(revealHidden(text)).toBe(text);
  },
);

test('no direction control survives, and splitting loses nothing', () => {
  const unit = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 1 }),
    fc.constantFrom('\u202E', '\u2066', '\u200D', '👩'),
  );
  fc.assert(
    fc.property(fc.string({ unit }), (text) => {
      const revealed = revealHidden(text);
      expect(revealed).not.toMatch(/\p{Bidi_Control}/u);
      expect(splitAtMarkers(revealed).join('')).toBe(revealed);
    }),
    { seed: 1 },
  );
});
