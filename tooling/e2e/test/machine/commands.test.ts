import { chmodSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { test } from './fixtures.ts';
import { approve, fails, succeeds } from './machine.ts';

const jsonOf = async (command) => JSON.parse(await succeeds(command));

test('status, doctor and the exit codes follow a machine from pending to revoked', async ({
  machine,
  server,
  board,
  api,
}) => {
  const printed = await succeeds(machine.setUp(server, ['--board', `${board.id}`]));
  const { worker_id, verification_code } = machine.config();
  const status = () => jsonOf(machine.run(['status', '--json']));
  const allSay = (reason) =>
    Promise.all([['task', 'claim'], ['doctor']].map((args) => fails(machine.run(args), 3, reason)));

  await allSay(/daemon is not running.*mai_node daemon/);
  await fails(machine.run(['status']), 3, /daemon is not running/);

  await machine.startDaemon();
  expect(await status()).toMatchObject({ worker_id, state: 'pending', version: '1.0.0', verification_code });
  await allSay(new RegExp(`still pending.*${verification_code}`));

  await approve(api, printed);
  const approved = await status();
  expect(approved).toMatchObject({ worker_id, state: 'approved', version: '1.0.0' });
  expect(approved).not.toHaveProperty('verification_code');
  expect(await jsonOf(machine.run(['task', 'claim']))).toEqual({ _res: 'ok', tasks: [] });
  expect(await succeeds(machine.run(['doctor']))).toMatch(/^(ok {4}.*\n?){7}ok {4}No runner is set up.*$/);

  await server.restart(() => allSay(/server cannot be reached/));
  await api.worker.revoke.mutate({ workerId: worker_id });
  await allSay(/revoked.*--register-again/);
  expect((await status()).state).toBe('revoked');
});

test('a refusal is printed as the server’s JSON, with exit code 1', async ({ joined }) => {
  for (const [args, code] of [
    [['topic', 'get', '999999'], 'topic_not_found'],
    [['task', 'lease', '999999', 'token'], 'claim_lost'],
    [['task', 'claim', '--kinds', 'cook'], 'invalid_request'],
    [['api', 'POST', '/mai/worker/status', '{}'], 'not_allowed'],
  ]) {
    const { exitCode, stdout } = await joined.run(args);
    expect([exitCode, JSON.parse(stdout)]).toMatchObject([1, { _res: 'err', code }]);
  }
});

test('a usage error exits with 2 and says what is wrong, with no daemon needed', async ({ installed }) => {
  writeFileSync(join(installed.folder, 'latin1.json'), '{"content":"café"}', 'latin1');
  for (const [args, reason] of [
    [[], /Usage: mai_node/],
    [['tasks'], /unknown command/],
    [['task', 'lease', '91'], /missing required argument 'claim_token'/],
    [['task', 'claim', '--wait', 'long'], /whole number/],
    [['post', '{content: 1}'], /cannot be read as JSON/],
    [['post', '@missing.json'], /missing\.json.*ENOENT/],
    [['post', '@latin1.json'], /not UTF-8/],
    [['api', 'GET', '/mai/topic?topic_id=4 2'], /no spaces/],
  ]) {
    await fails(installed.run(args), 2, reason);
  }
  expect(await succeeds(installed.run(['post', '--help']))).toMatch(/claim_token.*Example/s);
});

test('a post is the same inline, from a file as Windows saves it, and from standard input', async ({
  joined,
  board,
}) => {
  const topic_id = await board.open();
  const [{ id, claim_token }] = (await jsonOf(joined.run(['task', 'claim']))).tasks;
  const content = 'Größe: 10 €\n\n- "quoted" `code` $HOME 🙂';
  const post = {
    task_id: id,
    topic_id,
    claim_token,
    client_msg_id: 'one',
    role: 'assistant',
    kind: 'message',
    content,
  };
  const saved = `\uFEFF${JSON.stringify(post, null, 2).replaceAll('\n', '\r\n')}\r\n`;
  writeFileSync(join(joined.folder, 'my reply.json'), saved);

  // The server refuses a repeat that differs in any way.
  const first = await jsonOf(joined.run(['post', JSON.stringify(post)]));
  expect(await jsonOf(joined.run(['post', '@my reply.json']))).toEqual(first);
  expect(await jsonOf(joined.run(['post', '-'], { input: saved }))).toEqual(first);
  expect(await jsonOf(joined.run(['post', saved]))).toEqual(first);
  const { posts } = await jsonOf(joined.run(['topic', 'get', `${topic_id}`, '--after', `${first.post_id - 1}`]));
  expect(posts.map((each) => each.content)).toEqual([content]);
});

test('terminal escapes in a thread stay inert, and a long thread arrives whole', async ({ joined, board }) => {
  const content = `a\x1b]0;title\x07\x1b[2J\x9b31m\x7f\u202eb${'long '.repeat(40_000)}end`;
  const args = ['topic', 'get', `${await board.open('Escapes', content)}`];
  const onTerminal = joined.exec('script', ['-qec', [joined.launcher, ...args].join(' '), '/dev/null']);
  for (const printed of [await succeeds(joined.run(args)), await succeeds(onTerminal)]) {
    expect(printed).toMatch(/^[ -~\r\n]+$/);
    expect(JSON.parse(printed).posts[0].content).toBe(content);
  }
});

test('doctor finds a secret or a socket that others can reach', async ({ joined }) => {
  chmodSync(joined.socket, 0o666);
  await fails(joined.run(['doctor']), 1, /FAIL {2}Anyone can use/);
  chmodSync(joined.configFile, 0o644);
  await fails(joined.run(['doctor']), 1, /FAIL {2}Others can read/);
});

test('a report that is refused for another reason does not pass for a revocation', async ({ installed, mock }) => {
  await installed.startDaemon();
  expect((await installed.status()).state).toBe('approved');
  mock.routes['/mai/worker/status'] = (response) => response.end('{"_res":"err","code":"invalid_request"}');
  expect(await installed.status()).toMatchObject({
    state: 'unreachable',
    problem: expect.stringContaining('invalid_request'),
  });
});
