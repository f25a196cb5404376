import { test as base } from 'vitest';
import { startInstance } from './instance.ts';

/** One instance a file and one board a test, each made only if a test names it. */
export const test = base
  // biome-ignore lint/correctness/noEmptyPattern: Vitest reads what a fixture needs from this pattern.
  .extend('instance', { scope: 'file' }, async ({}, { onCleanup }) => {
    const instance = await startInstance();
    onCleanup(() => instance[Symbol.asyncDispose]());
    return instance;
  })
  /** An administrator, and the owner of `board`. */
  .extend('owner', { scope: 'file' }, ({ instance }) => instance.addPerson('owner', { admin: true }))
  /** No administrator, and on no board until a test adds them. */
  .extend('colleague', { scope: 'file' }, ({ instance }) => instance.addPerson('colleague'))
  .extend('board', ({ instance, owner }) => instance.addBoard(owner))
  .extend('api', ({ owner }) => owner.api)
  .extend('worker', ({ board }) => board.worker);
