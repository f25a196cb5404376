import { once } from 'node:events';
import { createServer } from 'node:http';
import { PASSWORD } from '@holdpoint/test-kit';
import { test } from '@holdpoint/test-kit/fixtures';
import { expect, onTestFinished } from 'vitest';

test('a wrong method or path is told so, in JSON', async ({ instance, worker }) => {
  const ask = async (path, init) => (await fetch(instance.url + path, { headers: worker.headers, ...init })).json();
  expect(await ask('/mai/task/claim')).toMatchObject({ code: 'invalid_request' });
  expect(await ask('/mai/nope', { method: 'POST', headers: { 'content-type': ';;' }, body: '{}' })).toMatchObject({
    code: 'invalid_request',
  });
});

test('odd requests to the sign-in routes are no faults', async ({ instance, owner }) => {
  expect((await fetch(`${instance.url}/api/auth/get-session`, { method: 'HEAD' })).status).toBe(404);
  const body = JSON.stringify({ email: owner.email, password: PASSWORD, callbackURL: '/€' });
  const signedIn = await fetch(`${instance.url}/api/auth/sign-in/email`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body,
  });
  expect([signedIn.status, signedIn.headers.get('location')]).toEqual([200, null]);
});

test('shutting down ends a reading of a silent remote, asks its caller to retry, and blames no repository', async ({
  instance,
  api,
  board,
  worker,
}) => {
  const remote = createServer((_request, response) => response.writeHead(404).end()).listen(0, '127.0.0.1');
  onTestFinished(() => void remote.close());
  await once(remote, 'listening');
  const topicId = await board.open();
  const repo = `http://127.0.0.1:${remote.address().port}/team/shop.git`;
  const { repoProblem } = await api.board.setRepository.mutate({ boardId: board.id, repo, defaultBranch: 'main' });
  // The server forgets that reading.
  await instance.restart();

  remote.removeAllListeners('request');
  const reading = fetch(`${instance.url}/mai/topic?topic_id=${topicId}`, { headers: worker.headers });
  const [{ socket }] = await once(remote, 'request');
  await Promise.all([instance.restart(), once(socket, 'close')]);
  expect((await reading).status).toBe(503);
  expect((await api.board.get.query({ boardId: board.id })).repo.problem).toBe(repoProblem);
});
