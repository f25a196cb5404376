import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { grant } from '../src/demo/agent/edit-shop.ts';
import { describe, latestOf, readWishes } from '../src/demo/agent/wishes.ts';

const PAGE = readFileSync(new URL('../sample-shop/public/index.html', import.meta.url), 'utf8');
const banner = (text) => ({ kind: 'banner', text });
const color = (color) => ({ kind: 'color', color });
const price = (product, dollars) => ({ kind: 'price', product, dollars });

test.each([
  ['Add a banner to [the shop](http://127.0.0.1:1) that says "Red. And white, too".', [banner('Red. And white, too')]],
  ['Make it say\u00a0“Hello”, and make it GREEN.\r\nThanks!', [banner('Hello'), color('green')]],
  ["It should read 'We're open' instead of 'Closed'", [banner("We're open")]],
  ['Blue instead of red, not pink', [color('blue')]],
  [
    'Sell a baguette for $4 and change the price of croissants to $2.50.',
    [price('baguette', 4), price('croissants', 2.5)],
  ],
  ['Rename the shop to "Daily Bread"; remove the banner', [{ kind: 'name', text: 'Daily Bread' }, banner(null)]],
])('reads %j', (post, wishes) => {
  expect(readWishes(post)).toEqual({ wishes, unread: [] });
});

test('it tells what it made nothing of, and does not do what was forbidden', () => {
  expect(readWishes('Make it blue and add a "Buy" button. Do not remove the banner.')).toEqual({
    wishes: [color('blue')],
    unread: ['add a "Buy" button', 'Do not remove the banner'],
  });
});

test('a correction replaces only what it is about', () => {
  expect(latestOf([banner('A'), color('red'), banner('B')])).toEqual([banner('B'), color('red')]);
});

test('a known product gets its new price, and no second row', () => {
  expect(grant(price('croissants', 2), PAGE)).toBe(PAGE.replace('$3.50', () => '$2.00'));
});

test('whatever is quoted survives the plan, and stays text in the page', () => {
  const quotation = fc.string({ unit: fc.constantFrom(..."ab <>&$'.,*_`[]()\\é"), minLength: 1 });
  fc.assert(
    fc.property(quotation, (text) => {
      for (const wish of readWishes(`Add a banner that says "${text}"`).wishes) {
        expect(readWishes(describe(wish)).wishes).toEqual([wish]);
        const page = grant(wish, PAGE);
        expect([page.split('<').length - PAGE.split('<').length, grant(wish, page)]).toEqual([2, page]);
      }
    }),
    { seed: 1, numRuns: 500 },
  );
});
