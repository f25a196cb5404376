import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import type { Product } from './product.ts';

/** Variables such as NODE_EXTRA_CA_CERTS slow every start of Node, which would flatter the comparisons. */
export const PLAIN_ENV = { env: { PATH: process.env.PATH }, extendEnv: false };

/** A real install from the served script, approved on this board, with its daemon running. */
export async function installMachine(product: Product, boardId: number) {
  const prefix = await mkdtemp(join(tmpdir(), 'mai-'));
  const script = await (await fetch(`${product.url}/release/mai-setup.sh`)).text();
  await execa('bash', ['-s', '--', '--prefix', prefix, '--board', String(boardId)], { input: script });
  const command = join(prefix, 'bin/mai_node');
  const daemon = execa(command, ['daemon'], { ...PLAIN_ENV, reject: false });
  await new Promise((resolve) => daemon.stdout.once('data', resolve));
  const status = JSON.parse((await execa(command, ['status', '--json'])).stdout);
  await product.owner.api.worker.approve.mutate({
    workerId: status.worker_id,
    verificationCode: status.verification_code,
    kinds: ['reply', 'develop', 'deploy'],
  });

  return {
    prefix,
    command,
    daemonPid: daemon.pid,
    async [Symbol.asyncDispose]() {
      daemon.kill();
      await daemon;
      await rm(prefix, { recursive: true });
    },
  };
}
