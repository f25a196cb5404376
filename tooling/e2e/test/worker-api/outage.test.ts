import { accepted, codeOf, outcome, PLAN, requestSignIn } from '@holdpoint/test-kit';
import { test } from '@holdpoint/test-kit/fixtures';
import { expect } from 'vitest';

test('while the database is down every endpoint answers 503, and afterwards all goes on', async ({
  instance,
  owner,
  board,
  worker,
}) => {
  const topicId = await board.open();
  const task = await worker.claim();
  const machine = { board_id: board.id, name: 'box', os: 'linux', arch: 'x64', secret_sha256: '0'.repeat(64) };
  const post = (path, body = {}) =>
    fetch(`${instance.url}/mai${path}`, { method: 'POST', headers: worker.headers, body: JSON.stringify(body) });

  await instance.database.whileDown(async () => {
    const responses = await Promise.all([
      ...['/task/claim', '/task/lease', '/task/release', '/post', '/worker/status'].map((path) => post(path)),
      post('/worker/register', machine),
      fetch(`${instance.url}/mai/topic?topic_id=${topicId}`, { headers: worker.headers }),
      fetch(`${instance.url}/readyz`),
      requestSignIn(instance.url, owner.email),
    ]);
    const answers = responses.map(({ url, status, headers }) => ({ url, status, wait: headers.get('retry-after') }));
    expect(answers).toEqual(answers.map(({ url }) => ({ url, status: 503, wait: expect.stringMatching(/^\d+$/) })));
    // Were this UNAUTHORIZED, the web app would sign everyone out.
    expect(await codeOf(board.topic(topicId))).toBe('SERVICE_UNAVAILABLE');
  });

  await expect.poll(async () => (await fetch(`${instance.url}/readyz`)).status, { timeout: 20_000 }).toBe(200);
  expect(outcome(await worker.post(task, PLAN))).toBe('ok');
  expect((await board.topic(topicId)).planPostId).not.toBeNull();
});

test('a restart keeps claims, receipts and sessions', async ({ instance, board, worker }) => {
  const topicId = await board.open();
  const task = await worker.claim({ client_claim_id: 'first' });
  const posted = accepted(await worker.post(task, { client_msg_id: 'once' }));
  await instance.restart();

  // The first try may meet a connection that the old server closed.
  await expect.poll(() => worker.claimAll({ client_claim_id: 'first' }), { timeout: 10_000 }).toEqual([task]);
  expect(await worker.post(task, { client_msg_id: 'once' })).toEqual(posted);
  expect((await board.topic(topicId)).lastPostId).toBe(posted.post_id);
});
