import fc from 'fast-check';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { parseMarkdown } from '../src/markdown/parse.ts';
import { renderTree } from '../src/markdown/render-tree.ts';

const html = (source) => renderToStaticMarkup(renderTree(parseMarkdown(source)));
const shownText = (source) => html(source).replace(/<[^>]*>/g, '');

/** Each has places, marked @, where Markdown renderers usually leave text out. */
const hidingPlaces = [
  '<!-- @ -->',
  '<div hidden title="@">@</div>',
  '[@]: https://example.com/@ "@"',
  '[//]: # (@)',
  '[@](https://example.com/@ "@")',
  '[](https://example.com/@)',
  '[@](javascript:@)',
  '![@](https://example.com/@.png "@")',
  '![[@](@)](https://example.com/@)',
  '[![@](https://example.com/@)](https://example.com/@)',
  '[@][ref]\n\n[ref]: https://example.com/@',
  '[^@]: @',
  '@[^note]\n\n[^note]: @',
  '```@ @\n@\n```',
  '| @ |\n| - |\n| @ | @ |',
  '<https://example.com/@>',
  '- [x] @',
];

test('formats headings, lists, tables and line breaks', () => {
  expect(html('# Plan\n\n1. **one**\n2. `two`\n\nfirst\nsecond\n\n| a |\n| -: |\n| 1 |').replaceAll('\n', '')).toBe(
    '<h1>Plan</h1><ol><li><strong>one</strong></li><li><code>two</code></li></ol><p>first<br/>second</p>' +
      '<table><thead><tr><th style="text-align:right">a</th></tr></thead>' +
      '<tbody><tr><td style="text-align:right">1</td></tr></tbody></table>',
  );
});

test('every word of the source is shown, and nothing is run or fetched', () => {
  const piece = fc.tuple(
    fc.constantFrom('', '> ', '- ', '# ', '*', '[', '\uFEFF', '\t', '😀'),
    fc.constantFrom(...hidingPlaces),
    fc.constantFrom('\n\n', '\n', '\r\n', ' ', '*', '](https://example.com/@)'),
  );

  fc.assert(
    fc.property(fc.array(piece, { minLength: 1, maxLength: 5 }), (pieces) => {
      const words = [];
      const source = pieces
        .flat()
        .join('')
        .replaceAll('@', () => words[words.push(`w${words.length}w`) - 1]);

      const shown = shownText(source);
      expect(words.filter((word) => !shown.includes(word))).toEqual([]);
      expect(html(source)).not.toMatch(/<(img|div|script|link|!--)|<a href="(?!https?:\/\/|mailto:)/);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test.each(['javascript:alert(1)', 'JaVaScRiPt:alert(1)', 'data:text/html,x', '/account', '//example.com'])(
  'a link to %s stays text',
  (url) => expect(html(`[go](${url})`)).toBe(`<p><span class="as-written">[go](${url})</span></p>`),
);

test('a link shows where it leads, once', () => {
  expect(shownText('[docs](https://example.com/a)')).toBe('docs (https://example.com/a)');
  expect(shownText('see https://example.com/a')).toBe('see https://example.com/a');
});

test('a character hidden in an entity is revealed too', () => {
  expect(shownText('pay &#x202E;evil')).toBe('pay ‹U+202E›evil');
});

test('Windows line endings give the same result', () => {
  const source = '# Plan\n\none\ntwo\n\n- a\n- b\n';
  expect(html(source.replaceAll('\n', '\r\n'))).toBe(html(source));
});

test('a long log is still formatted, and whole', () => {
  const log = 'one line of a log\n'.repeat(2000);
  expect(shownText(`~~~\n${log}~~~`)).toBe(log.trimEnd());
});

test('a tree that is too wide, deep or large is given up', () => {
  expect(parseMarkdown('some *words* '.repeat(1000))).toBeNull();
  expect(parseMarkdown(`${'>'.repeat(100)} deep`)).toBeNull();
  expect(parseMarkdown('a\n\n'.repeat(4000))).toBeNull();
});
