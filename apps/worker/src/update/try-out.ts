import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { Layout } from '../layout.ts';

export const TIME_TO_COME_UP_MS = 45_000;

/** Has a new version prove, in a process of its own, that it starts and reaches the server. If not, that harms nothing. */
export async function tryOut(layout: Layout, folder: string, version: string): Promise<void> {
  const { stdout } = await promisify(execFile)(process.execPath, [join(folder, 'main.cjs'), 'daemon', '--try-out'], {
    env: { ...process.env, MAI_PREFIX: layout.prefix },
    timeout: TIME_TO_COME_UP_MS,
    killSignal: 'SIGKILL',
  }).catch(() => ({ stdout: '' }));
  if (stdout.trim() !== version) throw new Error('it did not come up');
}
