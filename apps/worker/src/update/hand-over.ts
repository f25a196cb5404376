import { stat } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Layout } from '../layout.ts';
import { TIME_TO_COME_UP_MS } from './try-out.ts';

/** A version that takes the process down within this time has not become the one that is started next. */
export const PROBATION_MS = 1000;

/** Starts the version in `folder` in this process. Resolves once it has taken the socket, and lasted. */
export async function handOver(layout: Layout, folder: string): Promise<void> {
  const socketNow = async () => (await stat(layout.socket).catch(() => undefined))?.ino;
  const before = await socketNow();
  const successor: { serve(layout: Layout): Promise<void> } = createRequire(__filename)(join(folder, 'resident.cjs'));
  await new Promise((resolve, reject) => {
    setTimeout(resolve, TIME_TO_COME_UP_MS).unref();
    successor.serve(layout).then(resolve, reject);
  });
  if ((await socketNow()) === before) throw new Error('it did not come up');
  await sleep(PROBATION_MS);
}
