import { createClient } from '@holdpoint/client';
import {
  accepted,
  ageQueuedTasks,
  ageWorker,
  codeOf,
  DEPLOYED,
  expire,
  PASSWORD,
  PLAN,
  registerWorker,
  requestSignIn,
  signIn,
  startGitHost,
} from '@holdpoint/test-kit';
import { test as base } from '@holdpoint/test-kit/fixtures';
import { expect } from 'vitest';
import { post } from './browser-request.ts';

/** `records(change, ...events)` expects the change to add exactly these events, as "action by actor". */
const test = base.extend('records', ({ instance: { sql } }) => async (change, ...expected) => {
  const [{ last }] = await sql`select max(id) as last from audit_event`;
  const result = await change();
  const added = async () => {
    const events = await sql`select action, actor from audit_event where id > ${last} order by id`;
    return events.map(({ action, actor }) => `${action} by ${actor.name ?? actor.kind}`);
  };
  await expect.poll(added, { timeout: 10_000 }).toEqual(expected);
  return result;
});

test('each change to a topic is on record, and no refusal is', async ({ instance, board, api, worker, records }) => {
  const topicId = await records(() => board.open(), 'topic.opened by owner');
  let task = await records(() => worker.claim(), 'task.claimed by build-box');
  await records(() => worker.post(task, { client_msg_id: 'once' }), 'task.posted by build-box');
  await records(() =>
    Promise.all([worker.post(task, { client_msg_id: 'once' }), worker.post(task, { ...PLAN, done: 0 })]),
  );
  await records(() => worker.release(task), 'task.released by build-box');
  task = await worker.claim();
  const { post_id: planPostId } = await records(() => worker.post(task, PLAN), 'task.finished by build-box');

  await records(() => api.topic.approvePlan.mutate({ topicId, planPostId }), 'topic.plan_approved by owner');
  await records(() => codeOf(api.topic.approvePlan.mutate({ topicId, planPostId })));
  task = await worker.claim();
  await records(() => expire(instance, task), 'topic.expired by system');
  await records(() => api.topic.post.mutate({ topicId, content: 'Blue.' }), 'topic.posted by owner');
  task = await worker.claim({ kinds: ['reply'] });
  await records(() => worker.post(task, PLAN), 'task.finished by build-box', 'topic.superseded by build-box');
  await api.topic.post.mutate({ topicId, content: 'Red.' });
  await records(() => api.topic.stop.mutate({ topicId }), 'topic.stopped by owner');
  await records(() => api.topic.close.mutate({ topicId }), 'topic.closed by owner');
  await records(() => api.topic.reopen.mutate({ topicId }), 'topic.reopened by owner');
});

test('each step of a deploy is on record, with what was approved', async ({ instance, owner, board, api, records }) => {
  const { worker } = board;
  await board.developed();
  const { topicId, commitSha } = await board.developed();
  await records(() => board.approveDeploy(topicId), 'topic.deploy_approved by owner');
  const [approval] = await instance.sql`select * from audit_event order by id desc limit 1`;
  const actor = { id: owner.id, via: 'session' };
  expect(approval).toMatchObject({ boardId: board.id, topicId, actor, detail: { commitSha } });

  await records(() => ageQueuedTasks(instance, topicId, '24 hours'), 'topic.lapsed by system');
  await board.approveDeploy(topicId);
  const task = await worker.claim();
  await records(() => worker.release(task), 'topic.released by build-box');
  await records(() => api.board.freeDeploySlot.mutate({ boardId: board.id }), 'topic.slot_freed by owner');
  await records(() => worker.post(task, DEPLOYED), 'topic.shipped by system', 'topic.late_result by build-box');
  const releaseId = (await board.topic(topicId)).release.id;
  await records(() => api.board.prepareRollback.mutate({ releaseId }), 'topic.rollback_prepared by owner');
});

test('each change to a board and its machines is on record', async ({ instance, board, api, colleague, records }) => {
  const on = { boardId: board.id };
  await records(() => api.board.create.mutate({ name: 'Another' }), 'board.created by owner');
  await records(() => api.board.rename.mutate({ ...on, name: 'Store' }), 'board.renamed by owner');
  await records(() => api.board.pause.mutate(on), 'board.paused by owner');
  await records(() => api.board.resume.mutate(on), 'board.resumed by owner');
  const member = { ...on, email: colleague.email, personId: colleague.id, role: 'viewer' };
  await records(() => api.board.addMember.mutate(member), 'board.role_set by owner');
  await records(() => api.board.removeMember.mutate(member), 'board.role_set by owner');
  const choice = { ...on, repo: board.repo.path, defaultBranch: 'next' };
  await records(() => api.board.setRepository.mutate(choice), 'board.repository_set by owner');
  await board.repo.push('next');
  await records(() => api.board.checkRepository.mutate(on), 'board.tip_read by system');

  const machine = await records(() => board.addWorker(), 'worker.registered by build-box', 'worker.approved by owner');
  const status = { body: { version: '1.0.0' } };
  await records(() => machine.client.POST('/worker/status', status), 'worker.status_reported by build-box');
  await records(
    () => api.worker.setKinds.mutate({ workerId: machine.id, kinds: ['reply'] }),
    'worker.kinds_set by owner',
  );
  await records(() => api.worker.revoke.mutate({ workerId: machine.id }), 'worker.revoked by owner');
  const pending = await registerWorker(instance.url, board.id);
  await records(() => ageWorker(instance, pending, '24 hours'), 'worker.expired by system');
});

test('each change to an account is on record', async ({ instance, api, records }) => {
  const invite = () => api.invitation.create.mutate({ email: 'guest@example.com' });
  const { id: invitationId } = await records(invite, 'invitation.created by owner');
  await records(() => api.invitation.revoke.mutate({ invitationId }), 'invitation.revoked by owner');
  const account = { token: new URL((await invite()).url).hash.slice(1), username: 'guest', password: PASSWORD };
  await records(() => api.invitation.accept.mutate(account), 'invitation.accepted by guest', 'person.added by guest');

  const guest = await records(() => signIn(instance.url, 'guest@example.com'), 'person.signed_in by guest');
  await records(() => guest.api.account.acceptTerms.mutate({}), 'person.terms_accepted by guest');
  const { id: apiKeyId } = await records(
    () => guest.api.apiKey.create.mutate({ name: 'a' }),
    'api_key.created by guest',
  );
  await records(() => guest.api.apiKey.revoke.mutate({ apiKeyId }), 'api_key.revoked by guest');
  const passwords = { currentPassword: PASSWORD, newPassword: 'another pass phrase' };
  const change = () => post(instance, '/api/auth/change-password', { cookie: guest.cookie }, passwords);
  await records(change, 'person.password_changed by guest');
});

test('no secret is in a log, a later answer or the database', async ({ instance, owner, board, api, worker }) => {
  const { url, sql } = instance;
  const [token, wrongToken, wrongPassword] = ['token-of-the-repository', 'token-that-is-wrong', 'mistyped pass phrase'];
  await using host = await startGitHost(board.repo, token);
  const on = { boardId: board.id };
  const choice = { ...on, repo: host.url, defaultBranch: 'main' };
  const { key } = await api.apiKey.create.mutate({ name: 'script' });
  const invitation = await api.invitation.create.mutate({ email: 'invited@example.com' });
  const links = [invitation.url, instance.setupUrl].map((link) => new URL(link).hash.slice(1));
  const script = createClient({ url, apiKey: key });
  const topicId = await board.open();

  const answers = [];
  async function callEverything() {
    const calls = [
      () => api.board.setRepository.mutate({ ...choice, token: wrongToken }),
      () => api.board.setRepository.mutate({ ...choice, token: `${wrongToken} and more` }),
      () => api.board.setRepository.mutate({ ...choice, repo: host.url.replace('//', `//user:${token}@`) }),
      () => api.board.setRepository.mutate({ ...choice, token }),
      () => requestSignIn(url, owner.email, wrongPassword).then((response) => response.text()),
      () => requestSignIn(url, owner.email).then((response) => response.text()),
      () => api.invitation.inspect.mutate({ token: links[0] }),
      () => Promise.all([api.apiKey.list.query(), api.invitation.list.query(), api.person.list.query()]),
      () => Promise.all([script.account.get.query(), script.board.get.query(on), script.worker.list.query(on)]),
      async () => accepted(await worker.requestThread(topicId)),
    ];
    for (const call of calls) answers.push(await call().catch((error) => ({ ...error, message: error.message })));
  }
  await callEverything();
  expect(host.passwords).toContain(token);
  const tables = await sql`select tablename from pg_tables where schemaname = 'public'`;
  const rows = await Promise.all(tables.map(({ tablename }) => sql`select t::text from ${sql(tablename)} as t`));
  // A fault is logged in detail, so the calls are made again with every write failing at its last step.
  await sql`alter table audit_event add constraint broken check (false) not valid`;
  await callEverything().finally(() => sql`alter table audit_event drop constraint broken`);
  expect(instance.logs.join()).toContain('A procedure failed');

  const secrets = [worker.secret, key.slice(3), token, wrongToken, PASSWORD, wrongPassword, ...links];
  const found = (place, among = secrets) => among.filter((secret) => JSON.stringify(place).includes(secret));
  expect({ logs: found(instance.logs), answers: found(answers), rows: found(rows) }).toEqual({
    logs: [],
    answers: [],
    rows: [],
  });
  const sessionTokens = (await sql`select token from session`).map((session) => session.token);
  expect(found(instance.logs, sessionTokens)).toEqual([]);
});
