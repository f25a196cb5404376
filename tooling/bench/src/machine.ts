import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { execa, execaSync } from 'execa';
import { Client } from 'undici';
import { installMachine, PLAIN_ENV } from './install.ts';
import { medians, printTable } from './measure.ts';
import type { Product } from './product.ts';

const IDLE_MS = 30_000;

/** What a command, the broker and the daemon cost. */
export async function benchMachine(product: Product): Promise<void> {
  const board = await product.addBoard();
  await using machine = await installMachine(product, board.id);
  const { prefix, command, daemonPid } = machine;
  const broker = new Client('http://localhost', { socketPath: join(prefix, 'run/vooo-mai/mai.sock') });
  try {
    const idle = await idleMegabytes(daemonPid);

    const topicId = await board.open();
    const path = `/mai/topic?topic_id=${topicId}`;
    const [direct = 0, brokered = 0] = await medians(3000, [
      () => product.call(path, board.worker.headers),
      async () => (await broker.request({ path, method: 'GET' })).body.json(),
    ]);
    const [bare = 0, topicGet = 0] = await medians(60, [
      async () => execaSync(process.execPath, ['-e', '0'], PLAIN_ENV),
      async () => execaSync(command, ['topic', 'get', String(topicId)], PLAIN_ENV),
    ]);
    printTable(
      ['`mai_node` (medians)', 'Measured', 'Beside'],
      [
        ['`mai_node topic get`', `${topicGet.toFixed(0)} ms`, `\`node -e 0\`: ${bare.toFixed(0)} ms`],
        ['A call through the broker', `${brokered.toFixed(2)} ms`, `straight to the server: ${direct.toFixed(2)} ms`],
        ['The idle daemon, resident', `${idle} MB`, `idle after 3,600 calls: ${await idleMegabytes(daemonPid)} MB`],
      ],
    );
  } finally {
    await broker.close();
  }
}

async function idleMegabytes(pid: number | undefined): Promise<number> {
  await sleep(IDLE_MS);
  const { stdout: kibibytes } = await execa('ps', ['-o', 'rss=', '-p', String(pid)]);
  return Math.round((Number(kibibytes) * 1024) / 1e6);
}
