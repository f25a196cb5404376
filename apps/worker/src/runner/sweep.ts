import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Places } from './places.ts';
import { removeFolder } from './remove-folder.ts';

const DAY_MS = 86_400_000;

/** Removes what crashes left, worktrees whose task never came back, and old logs. All of it is the runner's own. */
export async function sweep({ state, work, deploys, logs }: Places, startedAt: number): Promise<void> {
  const now = Date.now();
  await removeOlder(work, 'once-', startedAt);
  // A doctor may be at work beside the runner.
  await removeOlder(state, 'doctor-', now - DAY_MS);
  // Sooner than Git prunes the objects that only a kept worktree refers to.
  await removeOlder(work, 'task-', now - 7 * DAY_MS);
  // A deploy may outlive the runner that started it.
  await removeOlder(deploys, 'once-', now - 30 * DAY_MS);
  await removeOlder(logs, 'topic-', now - 30 * DAY_MS);
}

async function removeOlder(folder: string, prefix: string, time: number): Promise<void> {
  for (const name of await readdir(folder).catch(() => [])) {
    const found = await stat(join(folder, name)).catch(() => undefined);
    if (name.startsWith(prefix) && found && found.mtimeMs < time) await removeFolder(join(folder, name));
  }
}
