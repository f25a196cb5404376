import fc from 'fast-check';
import { expect, test } from 'vitest';
import { demandModestJson } from '../src/limits/json-shape.ts';
import { networkOf } from '../src/limits/network.ts';
import { Rate } from '../src/limits/rate.ts';

const isModest = (text) => {
  try {
    demandModestJson(text);
    return true;
  } catch {
    return false;
  }
};
const depthOf = (value) => (value instanceof Object ? 1 + Math.max(0, ...Object.values(value).map(depthOf)) : 0);

test('JSON may be exactly 64 deep, whatever its strings hold', () => {
  const stringUnit = fc.constantFrom('"', '\\', '[', ']', '{', '}', ',', 'a');
  const property = fc.property(fc.jsonValue({ stringUnit }), fc.integer({ min: 60, max: 65 }), (value, around) => {
    const text = '['.repeat(around) + JSON.stringify(value) + ']'.repeat(around);
    return isModest(text) === around + depthOf(value) <= 64;
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('JSON may have exactly 10,000 keys and items', () => {
  const arrayOf = (length) => JSON.stringify(Array(length).fill(',['));
  expect([isModest(arrayOf(10_000)), isModest(arrayOf(10_001))]).toEqual([true, false]);
});

test.for([
  ['203.0.113.7', '203.0.113.7'],
  ['203.0.113.7:51234', '203.0.113.7'],
  ['::ffff:203.0.113.7', '203.0.113.7'],
  ['::ffff:cb00:7107', '203.0.113.7'],
  ['2001:DB8:0:1:2:3:4:5', '2001:db8:0:1::/64'],
  ['[2001:db8:0:1::9]:443', '2001:db8:0:1::/64'],
  ['fe80::1%eth0', 'fe80::/64'],
  ['_hidden', 'unknown'],
  [undefined, 'unknown'],
])('%s is counted as %s', ([ip, network]) => {
  expect(networkOf(ip)).toBe(network);
});

test('a rate may be spent at once, comes back evenly, and is each holder’s own', () => {
  const rate = new Rate(7);
  const spendAll = (now) => {
    let spent = 0;
    for (; rate.secondsToWait('ada', now) === 0; spent++) rate.spend('ada', now);
    return spent;
  };
  expect(spendAll(0.1)).toBe(7);
  expect([rate.secondsToWait('ada', 0.1), rate.secondsToWait('ben', 0.1)]).toEqual([9, 0]);
  expect([spendAll(8000), spendAll(18_000), spendAll(3_600_000)]).toEqual([0, 2, 7]);
});
