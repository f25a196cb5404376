import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';

const page = readFileSync(new URL('../public/index.html', import.meta.url), 'utf8');
const textsOf = (pattern) => [...page.matchAll(pattern)].map(([, text]) => text.replace(/&#?\w+;/g, '_'));

test('the tab and the heading name the same shop', () => {
  assert.deepEqual(textsOf(/<title>(.+)<\/title>/g), textsOf(/<h1>(.+)<\/h1>/g));
});

test('every product costs something', () => {
  const prices = textsOf(/<b>\$([\d.]+)<\/b>/g);
  assert.ok(prices.length > 0, 'there are no products');
  for (const price of prices) assert.ok(Number(price) > 0, `one costs $${price}`);
});

test('a banner fits on a phone', () => {
  for (const text of textsOf(/class="banner">(.*?)</g)) assert.ok(text.length <= 60, 'it has over 60 characters');
});
