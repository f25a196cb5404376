import { expect, test } from 'vitest';
import { explainGitFailure } from '../src/unreachable.ts';

test.for([
  ['2.38', "fatal: unable to access 'https://git.example/shop/': The requested URL returned error: 429"],
  ['2.54', "fatal: rate limited by 'https://git.example/shop/', please try again in 60 seconds"],
])('a rate limit is known in the words of Git %s', ([, stderr]) => {
  expect(explainGitFailure(stderr).message).toMatch(/try again later/);
});
