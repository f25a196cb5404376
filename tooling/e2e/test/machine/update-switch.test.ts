import { once } from 'node:events';
import { Agent } from 'node:http';
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'vitest';
import { test } from './fixtures.ts';
import { eventually, runs, succeeds } from './machine.ts';
import { archiveWith, publish, release } from './releases.ts';

/** Makes the daemon's limit on coming up, and any other long timer, pass in three seconds. */
const HASTE = `
  const timers = require('node:timers'), real = timers.setTimeout;
  globalThis.setTimeout = timers.setTimeout = (run, ms, ...rest) => real(run, ms >= 45000 ? 3000 : ms, ...rest);`;

/** Code for a version that passes its try-out, and whose `serve` is this when the running daemon calls it. */
const serving = (serve) => `const real = module.exports; module.exports = { ...real, serve: ${serve} }`;

const BROKEN = {
  exits: ['main.cjs', 'process.exit(0)'],
  'is not even JavaScript': ['resident.cjs', '}{'],
  hangs: ['main.cjs', 'Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0)'],
  'throws when started for real': ['resident.cjs', serving('async () => { throw new Error("broken") }')],
  'hangs when started for real': ['resident.cjs', serving('() => new Promise(() => {})')],
  'never listens when started for real': ['resident.cjs', serving('async () => {}')],
};

for (const [name, [file, code]] of Object.entries(BROKEN)) {
  test.concurrent(`a version that ${name} leaves the old one serving`, async ({ installed, mock }) => {
    mock.release = release('2.0.0', { archive: archiveWith(file, code) });
    const daemon = await installed.startDaemon({ preload: HASTE });
    await eventually(() => expect(daemon.log()).toMatch(/update to 2\.0\.0 failed/));
    expect(await installed.status()).toMatchObject({ version: '1.0.0', state: 'approved' });
    expect(await succeeds(installed.run(['--version']))).toBe('1.0.0');

    mock.release = release('2.0.1');
    await runs(installed, '2.0.1');
  });
}

for (const [when, ms] of Object.entries({ 'as it starts': 200, 'once it is current': 3000 })) {
  test(`a version that takes the process down ${when} is undone and blocked`, async ({ installed, mock }) => {
    const crash = serving(`(layout) => real.serve(layout).then(() => void setTimeout(() => process.exit(70), ${ms}))`);
    mock.release = release('2.0.0', { archive: archiveWith('resident.cjs', crash) });
    expect((await installed.spawnDaemon()).exitCode).toBe(70);

    await installed.startDaemon();
    const update_state = '2.0.0 is blocked: it crashed the daemon';
    await eventually(async () => expect(await installed.status()).toMatchObject({ version: '1.0.0', update_state }));
    expect(await succeeds(installed.run(['--version']))).toBe('1.0.0');
  });
}

test('a version that is stopped in good order stays', async ({ installed, mock }) => {
  mock.release = release('2.0.0');
  const daemon = await installed.startDaemon();
  await eventually(async () => expect(await succeeds(installed.run(['--version']))).toBe('2.0.0'));
  await daemon.stop('SIGTERM');
  mock.release = release('1.0.0');
  await installed.startDaemon();
  expect((await installed.status()).version).toBe('2.0.0');
});

test('a task, a long poll and a stream of calls all survive the switch', async ({ joined, server, board, api }) => {
  const post = (path, body, agent = false) => joined.ask('POST', path, { body: JSON.stringify(body), agent });
  await board.open();
  const [{ id, claim_token }] = (await post('/mai/task/claim', {})).tasks;
  const longPoll = joined.run(['task', 'claim', '--wait', '50']);
  await eventually(() => expect(server.store.feed.watched.join()).toContain(`:${board.id}`));

  let isStreaming = true;
  async function stream(agent) {
    const answers = new Set();
    while (isStreaming) {
      const renewal = post('/mai/task/lease', { task_id: id, claim_token }, agent);
      answers.add(await renewal.then(({ _res }) => _res, String));
    }
    return [...answers];
  }
  const streams = [false, false, ...Array(6).fill(new Agent({ keepAlive: true }))].map(stream);
  await publish(server, '2.0.0');
  await eventually(async () => expect(await succeeds(joined.run(['--version']))).toBe('2.0.0'));
  isStreaming = false;
  expect(await Promise.all(streams)).toEqual(streams.map(() => ['ok']));

  const topic_id = await board.open('After the switch');
  expect(JSON.parse(await succeeds(longPoll)).tasks).toMatchObject([{ topic_id }]);
  expect((await api.worker.list.query({ boardId: board.id })).items).toContainEqual(
    expect.objectContaining({ id: joined.workerId, version: '2.0.0', updateState: 'up to date' }),
  );
});

test('a connection that is kept alive is told to close at the switch, never cut between calls', async ({
  installed,
  mock,
}) => {
  await installed.startDaemon();
  const socket = connect(installed.socket);
  const cut = once(socket, 'close').then(() => 'cut', String);
  mock.release = release('2.0.0');
  let answer;
  do {
    await sleep(100);
    socket.write('POST /mai/task/lease HTTP/1.1\r\nHost: localhost\r\n\r\n');
    answer = await Promise.race([once(socket, 'data').then(String), cut]);
    expect(answer).toContain('{"_res":"ok"}');
  } while (!/connection: close/i.test(answer));
  expect((await installed.status()).version).toBe('2.0.0');
});
