import { expect, test } from 'vitest';
import { readAmount } from '../src/costs/read-amount.ts';

test.for([
  ['250', 250],
  [' $1,200.50\u200b', 1200.5],
  ['1\u00a0200,5 USD', 1200.5],
  ['1,000', 1000],
  ['0,99', 0.99],
  ...['', 'lots', '-5', '1e3', '1.000', '0,100', '1,2,3'].map((text) => [text, null]),
])('%j is read as %j', ([text, amount]) => {
  expect(readAmount(text)).toBe(amount);
});
