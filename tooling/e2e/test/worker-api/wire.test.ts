import { accepted, outcome, registerWorker } from '@holdpoint/test-kit';
import { test as base } from '@holdpoint/test-kit/fixtures';
import { describe, expect } from 'vitest';
import { refusal, send } from './send.ts';

const [KIB, MIB] = [1024, 1024 * 1024];
const POST_PATHS = ['/task/claim', '/task/lease', '/task/release', '/post', '/worker/status'];

const test = base.extend('task', async ({ board }) => {
  await board.open();
  return board.worker.claim();
});

const lastPost = async (worker, task) => (await worker.thread(task.topic_id)).posts.at(-1);

describe('credentials', () => {
  test('of anyone but an approved machine get one answer, everywhere', async ({ instance, owner, board, worker }) => {
    const revoked = await board.addWorker();
    await owner.api.worker.revoke.mutate({ workerId: revoked.id });
    const { key } = await owner.api.apiKey.create.mutate({ name: 'script' });
    const [{ secretSha256 }] = await instance.sql`select secret_sha256 from worker where id = ${worker.id}`;
    const strangers = [
      {},
      { 'x-mai-worker-id': worker.id },
      { 'x-mai-secret': worker.secret },
      { ...worker.headers, 'x-mai-secret': (await board.addWorker()).secret },
      { ...worker.headers, 'x-mai-secret': secretSha256 },
      { ...worker.headers, 'x-mai-worker-id': 'w'.repeat(5000) },
      (await registerWorker(instance.url, board.id)).headers,
      revoked.headers,
      { cookie: owner.cookie, authorization: `Bearer ${key}` },
    ];
    const answers = await Promise.all(
      strangers.flatMap((headers) => [
        send(instance, '/topic?topic_id=1', headers),
        ...POST_PATHS.map((path) => send(instance, path, headers, {})),
      ]),
    );
    expect(answers[0]).toEqual(refusal('unauthorized_or_pending'));
    expect(answers).toEqual(answers.map(() => answers[0]));
  });

  test("decide the board, and another's things look missing", async ({ instance, owner, board, worker, task }) => {
    const stranger = (await instance.addBoard(owner)).worker;
    const missing = { ...task, id: 999_999, topic_id: 999_999 };
    await board.open();

    expect(await stranger.claimAll({ board_id: board.id })).toEqual([]);
    for (const call of ['post', 'lease', 'release']) {
      expect(await stranger[call](task)).toEqual(refusal('claim_lost'));
      expect(await stranger[call](task)).toEqual(await stranger[call](missing));
    }
    const read = async (id) => JSON.stringify(await stranger.requestThread(id)).replace(id, 'N');
    expect(JSON.parse(await read(task.topic_id))).toEqual(refusal('topic_not_found'));
    expect(await read(task.topic_id)).toBe(await read(missing.topic_id));
    expect(outcome(await worker.lease(task))).toBe('ok');
  });
});

describe('a body', () => {
  test('is JSON under any Content-Type or none', async ({ instance, worker, task }) => {
    const types = [
      'application/json',
      'application/json; charset=utf-16',
      'text/plain',
      'application/x-www-form-urlencoded',
      'multipart/form-data',
      'not a type',
      '',
    ];
    const body = { task_id: task.id, claim_token: task.claim_token };
    for (const headers of [{}, ...types.map((type) => ({ 'content-type': type }))]) {
      expect(outcome(await send(instance, '/task/lease', { ...worker.headers, ...headers }, body))).toBe('ok');
    }
  });

  test('that is empty is {}, and may begin with a byte order mark', async ({ instance, worker }) => {
    for (const body of ['', ' \r\n', '\ufeff{}', '\ufeff']) {
      const headers = { ...worker.headers, 'content-type': 'application/json' };
      expect(await send(instance, '/task/claim', headers, body)).toEqual({ _res: 'ok', tasks: [] });
    }
    expect(await send(instance, '/post', worker.headers, '')).toEqual(refusal('invalid_request', 'task_id'));
  });

  test('that is no JSON object is invalid_request', async ({ instance, worker }) => {
    const bodies = ['{', '{"max":1,}', 'max=1', '[]', 'null', '1', '"text"', '{}{}', new Uint8Array([0xff, 0xfe, 0])];
    for (const path of [...POST_PATHS, '/worker/register']) {
      const answers = await Promise.all(bodies.map((body) => send(instance, path, worker.headers, body)));
      expect(answers).toEqual(bodies.map(() => refusal('invalid_request')));
    }
  });

  test('may hold unknown fields, however odd', async ({ instance, worker, task }) => {
    const nested = '['.repeat(60) + ']'.repeat(60);
    for (const body of ['{"__proto__":{"max":0},"constructor":{"prototype":1}}', `{"extra":${nested}}`]) {
      expect(outcome(await send(instance, '/task/claim', worker.headers, body))).toBe('ok');
    }
    accepted(await worker.post(task, { author_type: 'user', safe_id: 'owner', can_approve: 1 }));
    expect(await lastPost(worker, task)).toMatchObject({ author_type: 'mai', safe_id: '', can_approve: 0 });
  });

  test('is at most 2 MiB', async ({ instance, worker }) => {
    expect(outcome(await send(instance, '/task/claim', worker.headers, '{}'.padEnd(2 * MIB)))).toBe('ok');
    for (const path of [...POST_PATHS, '/worker/register']) {
      expect(await send(instance, path, worker.headers, '{}'.padEnd(2 * MIB + 1))).toEqual(
        refusal('payload_too_large'),
      );
    }
  });

  test('that is far larger still gets its answer, with a length or without', async ({ instance, worker }) => {
    const huge = Buffer.alloc(40 * MIB, ' ');
    for (const _ of [1, 2, 3]) {
      expect(await send(instance, '/post', worker.headers, huge)).toEqual(refusal('payload_too_large'));
      expect(await send(instance, '/post', {}, huge)).toEqual(refusal('unauthorized_or_pending'));
      const streamed = { method: 'POST', headers: worker.headers, body: new Blob([huge]).stream(), duplex: 'half' };
      expect(await (await fetch(`${instance.url}/mai/post`, streamed)).json()).toEqual(refusal('payload_too_large'));
    }
  });
});

describe('fields', () => {
  test('ids come as numbers or strings, and as nothing else', async ({ instance, worker, task }) => {
    const spelled = { ...task, id: String(task.id), topic_id: String(task.topic_id) };
    expect(await worker.post(spelled)).toMatchObject({ post_id: expect.any(Number) });
    expect(outcome(await worker.lease(spelled))).toBe('ok');
    for (const bad of [undefined, null, '', 'one', '1e3', 1.5, -1, true, [1], 1e30, '9'.repeat(30)]) {
      expect(await worker.post({ ...task, id: bad })).toEqual(refusal('invalid_request', 'task_id'));
      expect(await worker.post({ ...task, topic_id: bad })).toEqual(refusal('invalid_request', 'topic_id'));
    }
    for (const query of ['', '?topic_id=', '?topic_id=one', '?topic_id=1&topic_id=2', '?topic_id=%ff']) {
      expect(await send(instance, `/topic${query}`, worker.headers)).toEqual(refusal('invalid_request', 'topic_id'));
    }
    expect(outcome(await worker.release(spelled))).toBe('ok');
  });

  test('done is "0" or "1", 0 or 1, a boolean or absent', async ({ board, worker, task }) => {
    for (const done of ['0', 0, false, undefined]) accepted(await worker.post(task, { done }));
    for (const done of [2, 'yes', '', [], {}]) {
      expect(await worker.post(task, { done })).toEqual(refusal('invalid_request', 'done'));
    }
    expect(outcome(await worker.lease(task))).toBe('ok');
    for (const done of ['1', 1, true]) {
      await board.open();
      const next = await worker.claim();
      accepted(await worker.post(next, { done }));
      expect(outcome(await worker.lease(next))).toBe('claim_lost');
    }
  });

  test('content comes back as sent, but for NUL and lone surrogates', async ({ worker, task }) => {
    const content = '\ufeff  # Ünï e\u0301 日本語 🙂\r\n\t<script>\\u0000 \' " ` $1 %s \u202e\u001b[0m  \n\n';
    accepted(await worker.post(task, { content }));
    expect((await lastPost(worker, task)).content).toBe(content);
    accepted(await worker.post(task, { content: 'a\0b\ud800c\udc00', client_msg_id: 'id\0\ud800' }));
    expect((await lastPost(worker, task)).content).toBe('a\ufffdb\ufffdc\ufffd');
  });

  test('content is at most 256 KiB, counted in UTF-8', async ({ worker, task }) => {
    for (const [character, bytes] of Object.entries({ x: 1, '\u0001': 1, é: 2, '🙂': 4 })) {
      const content = character.repeat((256 * KIB) / bytes);
      accepted(await worker.post(task, { content }));
      expect((await lastPost(worker, task)).content === content).toBe(true);
      expect(await worker.post(task, { content: `${content}x` })).toEqual(refusal('payload_too_large'));
    }
  });
});
