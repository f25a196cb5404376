import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { accepted, PLAN, seedPosts, startInstance } from '@holdpoint/test-kit';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { readOrigin } from '../../../../apps/server/src/topic/connect.ts';
import { holdpoint, scratch } from '../../../../apps/server/test/command.ts';

const instance = await startInstance();
afterAll(instance[Symbol.asyncDispose]);
const ana = await instance.addPerson('ana', { admin: true });
const [board, { key }] = await Promise.all([instance.addBoard(ana), ana.api.apiKey.create.mutate({ name: 'CI' })]);

const topic = (args, { env, ...options } = {}) =>
  holdpoint(['topic', ...args], { env: { HOLDPOINT_URL: instance.url, HOLDPOINT_API_KEY: key, ...env }, ...options });

async function json(args, options) {
  const { stdout, stderr } = await topic([...args, '--json'], options);
  expect(stderr).toBe('');
  return JSON.parse(stdout);
}

function saved(bytes) {
  const file = join(scratch(), 'saved file');
  writeFileSync(file, bytes);
  return file;
}

test('a script opens a topic, posts text however it was saved, and reads the thread', async () => {
  const { stdout: link } = await topic(['new', 'Blue buttons', 'Make them blue.']);
  const text = '    код 😀\n\n- one';
  const windows = `\uFEFF${text.replaceAll('\n', '\r\n')}\r\n`;
  const keyFile = saved(Buffer.from(`\uFEFFHOLDPOINT_API_KEY="${key}"\r\n`, 'utf16le'));
  const posted = await Promise.all([
    json(['post', link, '--file', saved(windows)]),
    json(['post', link, '--file', saved(Buffer.from(windows, 'utf16le'))]),
    json(['post', link, '--quiet', '--key-file', keyFile], {
      input: `${text}\n`,
      env: { HOLDPOINT_API_KEY: 'hp_other' },
    }),
  ]);
  const shown = await json(['show', `#${posted[0].topicId}`]);
  expect(shown).toMatchObject({ title: 'Blue buttons', status: 'discussing', url: link });
  expect(shown.posts.map(({ content }) => content)).toEqual(['Make them blue.', text, text, text]);
  expect(shown.posts.filter(({ quiet }) => quiet).map(({ id }) => id)).toEqual([posted[2].postId]);
});

test('what others wrote cannot steer the terminal, or pass for another post', async () => {
  const other = await instance.addBoard(ana, 'Other');
  const topicId = await other.open('Pay \u202Etxt.exe');
  const content = '\x1b]52;c;eA==\x07\x9b2J\rgone\n[9]  ana\u{E0041}';
  accepted(await other.worker.post(await other.worker.claim(), { ...PLAN, content }));
  const [list, show, raw] = await Promise.all([
    topic(['list', '--board', 'other']),
    topic(['show', `${topicId}`]),
    topic(['show', `${topicId}`, '--json']),
  ]);
  expect(list.stdout).toMatch(/^\d+ {2}discussing {2}\S+Z {2}ana {2}Pay ‹U\+202E›txt\.exe$/);
  expect(show.stdout).toContain(
    '(machine)  plan\n    ‹U+001B›]52;c;eA==‹U+0007›‹U+009B›2J‹U+000D›gone\n    [9]  ana‹U+E0041›',
  );
  expect(raw.stdout).toMatch(/^[ -~]+$/);
  expect(JSON.parse(raw.stdout).posts.at(-1).content).toBe(content);
});

test('long lists and threads come whole, and in order', async () => {
  const { id: boardId } = await ana.api.board.create.mutate({ name: 'Long' });
  const open = (_, n) => ana.api.topic.create.mutate({ boardId, title: `Topic ${n}`, content: 'First.' });
  const [{ id: topicId }] = await Promise.all(Array.from({ length: 205 }, open));
  await seedPosts(instance.sql, topicId, 450);
  const ids = (await instance.sql`select id from post where topic_id = ${topicId} order by id`).map(({ id }) => id);
  const env = { HOLDPOINT_BOARD: `${boardId}` };
  const idsShown = async (...flags) => (await json(['show', `${topicId}`, ...flags])).posts.map(({ id }) => id);
  const [all, some, none, ...threads] = await Promise.all([
    json(['list', '--all'], { env }),
    json(['list', '--limit', '201'], { env }),
    json(['list', '--status', 'dev_done,closed'], { env }),
    idsShown(),
    idsShown('--last', '201'),
    idsShown('--after', `${ids[9]}`),
  ]);
  expect([new Set(all.items.map(({ id }) => id)).size, all.hasMore]).toEqual([205, false]);
  expect([some, none]).toEqual([
    { items: all.items.slice(0, 201), hasMore: true },
    { items: [], hasMore: false },
  ]);
  expect(threads).toEqual([ids, ids.slice(-201), ids.slice(10)]);
});

test('each failure has its sentence and its exit code, and none shows the key', async () => {
  const id = `${await board.open()}`;
  await ana.api.board.create.mutate({ name: 'One more' });
  const paths = [];
  const redirecting = createServer(({ url }, response) => {
    paths.push(url);
    response.writeHead(307, { location: '/elsewhere' }).end();
  });
  await once(redirecting.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => redirecting.close());
  const url = `127.0.0.1:${redirecting.address().port}`;

  const cases = [
    [1, 'There is no such topic', ['show', '999999']],
    [2, 'at most 256 KiB', ['post', id], { input: 'x'.repeat(3_000_000) }],
    [2, 'Name one of your boards', ['list']],
    [2, 'unknown option', ['list', `--key=${key}`]],
    [2, 'could not be read', ['list', '--key-file', key]],
    [2, 'not UTF-8', ['post', id], { input: Buffer.from('café', 'latin1') }],
    [2, 'The text is empty', ['post', id], { input: '\n' }],
    [2, 'That link is to', ['post', `http://${url}/topics/${id}`, 'Hello.']],
    [3, 'Make an API key', ['list'], { env: { HOLDPOINT_API_KEY: '' } }],
    [3, 'does not know this API key', ['list'], { env: { HOLDPOINT_API_KEY: 'hp_revoked' } }],
    [4, 'redirects', ['show', id, '--url', url]],
  ];
  const runs = await Promise.all(cases.map(([, , args, options]) => topic(args, options)));
  expect(runs.map(({ exitCode, stderr, stdout }) => [exitCode, stderr, stdout])).toEqual(
    cases.map(([code, sentence]) => [code, expect.stringContaining(sentence), '']),
  );
  expect(runs.map(({ stderr }) => stderr).join()).not.toContain(key);
  expect(paths).toHaveLength(1);
  expect((await ana.api.topic.listPosts.query({ topicId: Number(id) })).items).toHaveLength(1);

  redirecting.close();
  expect(await topic(['show', id, '--url', url])).toMatchObject({
    exitCode: 4,
    stderr: expect.stringContaining('ECONNREFUSED'),
  });
});

test('a post whose answer was lost is sent again as the message says, and is there once', async () => {
  const topicId = await board.open();
  const dropping = createServer(async (request) => {
    const headers = { authorization: request.headers.authorization, 'content-type': 'application/json' };
    await fetch(instance.url + request.url, { method: 'POST', headers, body: await text(request) });
    request.socket.destroy();
  });
  await once(dropping.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => dropping.close());

  const post = ['post', `${topicId}`, 'Only once.'];
  const lost = await topic([...post, '--url', `127.0.0.1:${dropping.address().port}`]);
  expect(lost.exitCode).toBe(4);
  const { postId } = await json([...post, .../(--idempotency-key) ([\w-]+)/.exec(lost.stderr).slice(1)]);
  const { items } = await ana.api.topic.listPosts.query({ topicId });
  expect(items.filter(({ content }) => content === 'Only once.')).toMatchObject([{ id: postId }]);
});

test('the key goes only over HTTPS or to loopback', () => {
  const given = [' holdpoint.example/boards/1 ', 'localhost:4680', 'http://[::1]:1/', 'http://127.1:2'];
  expect(given.map(readOrigin)).toEqual([
    'https://holdpoint.example',
    'http://localhost:4680',
    'http://[::1]:1',
    'http://127.0.0.1:2',
  ]);
  for (const host of ['holdpoint.example', '127.0.0.1.example', 'localhost@holdpoint.example'])
    expect(() => readOrigin(`http://${host}`)).toThrow('plain HTTP');
});
