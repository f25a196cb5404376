import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { execa, execaSync } from 'execa';
import { Client } from 'undici';
import { medians, printTable } from './measure.ts';
import type { Product } from './product.ts';

const IDLE_MS = 30_000;

/** A real install from the served script: what a command, the broker and the daemon cost. */
export async function benchMachine(product: Product): Promise<void> {
  const board = await product.addBoard();
  const prefix = await mkdtemp(join(tmpdir(), 'mai-'));
  const script = await (await fetch(`${product.url}/release/mai-setup.sh`)).text();
  await execa('bash', ['-s', '--', '--prefix', prefix, '--board', String(board.id)], { input: script });
  const command = join(prefix, 'bin/mai_node');
  const daemon = execa(command, ['daemon'], { env, extendEnv: false, reject: false });
  const broker = new Client('http://localhost', { socketPath: join(prefix, 'run/vooo-mai/mai.sock') });
  try {
    await new Promise((resolve) => daemon.stdout.once('data', resolve));
    const status = JSON.parse((await execa(command, ['status', '--json'])).stdout);
    await product.owner.api.worker.approve.mutate({
      workerId: status.worker_id,
      verificationCode: status.verification_code,
      kinds: ['reply'],
    });
    const idle = await idleMegabytes(daemon.pid);

    const topicId = await board.open();
    const path = `/mai/topic?topic_id=${topicId}`;
    const [direct = 0, brokered = 0] = await medians(3000, [
      () => product.call(path, board.worker.headers),
      async () => (await broker.request({ path, method: 'GET' })).body.json(),
    ]);
    const [bare = 0, topicGet = 0] = await medians(60, [
      async () => execaSync(process.execPath, ['-e', '0'], { env, extendEnv: false }),
      async () => execaSync(command, ['topic', 'get', String(topicId)], { env, extendEnv: false }),
    ]);
    printTable(
      ['`mai_node` (medians)', 'Measured', 'Beside'],
      [
        ['`mai_node topic get`', `${topicGet.toFixed(0)} ms`, `\`node -e 0\`: ${bare.toFixed(0)} ms`],
        ['A call through the broker', `${brokered.toFixed(2)} ms`, `straight to the server: ${direct.toFixed(2)} ms`],
        ['The idle daemon, resident', `${idle} MB`, `idle after 3,600 calls: ${await idleMegabytes(daemon.pid)} MB`],
      ],
    );
  } finally {
    await broker.close();
    daemon.kill();
    await daemon;
    await rm(prefix, { recursive: true });
  }
}

/** Variables such as NODE_EXTRA_CA_CERTS slow every start of Node, which would flatter the comparison. */
const env = { PATH: process.env.PATH };

async function idleMegabytes(pid: number | undefined): Promise<number> {
  await sleep(IDLE_MS);
  const { stdout: kibibytes } = await execa('ps', ['-o', 'rss=', '-p', String(pid)]);
  return Math.round((Number(kibibytes) * 1024) / 1e6);
}
