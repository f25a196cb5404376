import { setImmediate as nextTurn } from 'node:timers/promises';
import { signIn } from '@holdpoint/test-kit';
import { test } from '@holdpoint/test-kit/fixtures';
import { expect } from 'vitest';

test('a sign-in leaves no hooks on the promises of the process', async ({ instance, owner }) => {
  await signIn(instance.url, owner.email);
  await nextTurn();
  // The hooks mark each new promise with its ids and stores.
  expect(Object.getOwnPropertySymbols(Promise.resolve())).toEqual([]);
});
