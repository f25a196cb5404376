import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createRepository } from '@holdpoint/test-kit';
import { test as base } from 'vitest';
import { startGitHub } from './github-server.ts';
import { originOf } from './origin.ts';

/** A local GitHub and its repository, with no Holdpoint. */
export const test = base
  // biome-ignore lint/correctness/noEmptyPattern: Vitest reads what a fixture needs from this pattern.
  .extend('folder', ({}, { onCleanup }) => {
    const folder = mkdtempSync(join(tmpdir(), 'holdpoint-github-'));
    onCleanup(() => rmSync(folder, { recursive: true, force: true }));
    return folder;
  })
  .extend('origin', async ({ folder }) => originOf(await createRepository(folder)))
  .extend('github', async ({ origin }, { onCleanup }) => {
    const github = await startGitHub(origin);
    onCleanup(() => github.close());
    return github;
  });
