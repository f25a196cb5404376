import { readlinkSync, rmSync, writeFileSync } from 'node:fs';
import { readFile, readlink, rm } from 'node:fs/promises';
import { basename } from 'node:path';
import { replaceLink } from '../durable-files.ts';
import type { Layout } from '../layout.ts';
import { changeState } from '../state.ts';
import { linkTo } from './versions.ts';

// A new version is on trial for its first minute. For that long, `fallback` links to the version before it, and the launcher
// starts that one. So going back never depends on the code that failed.

const TRIAL_MS = 60_000;

/** Runs `start`, which brings the new version up in this process. The trial goes on after it has returned. */
export async function withTrial(layout: Layout, version: string, start: () => Promise<void>): Promise<void> {
  function end(): void {
    process.off('exit', onExit);
    try {
      // Unless a still newer version is on trial by now.
      if (basename(readlinkSync(layout.fallback)) === basename(__dirname)) rmSync(layout.fallback);
    } catch {
      // Setup has removed it.
    }
  }
  // A kill or a power cut says nothing against the version, and never gets here.
  const onExit = (code: number) => (code === 0 ? end() : writeFileSync(layout.crashed, version));

  await replaceLink(layout.fallback, linkTo(layout, __dirname));
  process.on('exit', onExit);
  try {
    await start();
    setTimeout(end, TRIAL_MS).unref();
  } catch (error) {
    end();
    throw error;
  }
}

/** For a daemon that starts: undoes an update whose trial was cut short, and blocks a version that crashed in it. */
export async function settleTrial(layout: Layout): Promise<void> {
  const crashed = await readFile(layout.crashed, 'utf8').catch(() => '');
  if (crashed)
    await changeState(layout, ({ blocked }) => ({ blocked: { ...blocked, [crashed]: 'it crashed the daemon' } }));
  const fallback = await readlink(layout.fallback).catch(() => '');
  if (fallback) await replaceLink(layout.current, fallback);
  await forgetTrial(layout);
}

export async function forgetTrial({ fallback, crashed }: Layout): Promise<void> {
  for (const path of [fallback, crashed]) await rm(path, { force: true });
}
