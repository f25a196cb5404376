import { stat } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { Layout } from '../layout.ts';
import { TIME_TO_COME_UP_MS } from './try-out.ts';

/** Starts the version in `folder` in this process. Resolves once it has taken the socket. */
export async function handOver(layout: Layout, folder: string): Promise<void> {
  const socketNow = async () => (await stat(layout.socket).catch(() => undefined))?.ino;
  const before = await socketNow();
  const successor: { serve(layout: Layout): Promise<void> } = createRequire(__filename)(join(folder, 'resident.cjs'));
  await new Promise((resolve, reject) => {
    setTimeout(resolve, TIME_TO_COME_UP_MS).unref();
    successor.serve(layout).then(resolve, reject);
  });
  if ((await socketNow()) === before) throw new Error('it did not come up');
}
