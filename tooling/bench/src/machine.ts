import { randomUUID } from 'node:crypto';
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
    const { bare, commands } = await timeCommands(command, topicId);
    printTable(
      ['`mai_node` (medians)', 'Measured', 'Beside'],
      [
        ...commands.map(([name, ms]) => [
          `\`mai_node ${name}\``,
          `${ms.toFixed(0)} ms`,
          `\`node -e 0\`: ${bare.toFixed(0)} ms`,
        ]),
        ['A call through the broker', `${brokered.toFixed(2)} ms`, `straight to the server: ${direct.toFixed(2)} ms`],
        ['The idle daemon, resident', `${idle} MB`, `idle after 3,600 calls: ${await idleMegabytes(daemonPid)} MB`],
      ],
    );
  } finally {
    await broker.close();
  }
}

/** Each round claims the topic's reply, works on it and hands it back. */
async function timeCommands(command: string, topicId: number) {
  const run = (...args: string[]) => execaSync(command, args, PLAIN_ENV).stdout;
  let task = { id: 0, claim_token: '' };
  const report = () => {
    const message = { client_msg_id: randomUUID(), role: 'assistant', kind: 'progress', content: 'Reading.' };
    return JSON.stringify({ task_id: task.id, topic_id: topicId, claim_token: task.claim_token, ...message });
  };
  const steps = {
    status: () => run('status'),
    'task claim': () => {
      [task] = JSON.parse(run('task', 'claim')).tasks;
    },
    'topic get': () => run('topic', 'get', String(topicId)),
    'task lease': () => run('task', 'lease', String(task.id), task.claim_token),
    post: () => run('post', report()),
    'task release': () => run('task', 'release', String(task.id), task.claim_token),
  };
  const calls = [() => execaSync(process.execPath, ['-e', '0'], PLAIN_ENV), ...Object.values(steps)];
  const [bare = 0, ...times] = await medians(
    20,
    calls.map((call) => async () => call()),
  );
  return { bare, commands: Object.keys(steps).map((name, index) => [name, times[index] ?? 0] as const) };
}

async function idleMegabytes(pid: number | undefined): Promise<number> {
  await sleep(IDLE_MS);
  const { stdout: kibibytes } = await execa('ps', ['-o', 'rss=', '-p', String(pid)]);
  return Math.round((Number(kibibytes) * 1024) / 1e6);
}
