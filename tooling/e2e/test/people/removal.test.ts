import { createClient } from '@holdpoint/client';
import { codeOf, PASSWORD, pairAgent, requestSignIn, signIn, startInstance, tally } from '@holdpoint/test-kit';
import { test } from '@holdpoint/test-kit/fixtures';
import { expect } from 'vitest';
import { post } from './browser-request.ts';
import { watch } from './watch.ts';

const ENDED = { data: expect.objectContaining({ code: 'UNAUTHORIZED' }) };
const join = (api, { id }, { email }) => api.board.addMember.mutate({ boardId: id, email, role: 'approver' });

test('removing a person ends all that acts in their name, on every board and server, or nothing', async ({
  instance,
  owner,
  api,
  board,
}) => {
  const { sql, url } = instance;
  const leaver = await instance.addPerson('leaver', { admin: true });
  const [own, left] = [await instance.addBoard(leaver, 'Their own'), await instance.addBoard(owner, 'Left earlier')];
  for (const each of [board, left]) await join(api, each, leaver);
  const { topicId } = await board.developed();
  await board.approveDeploy(topicId, leaver);
  await leaver.api.topic.post.mutate({ topicId, content: 'My last word.', quiet: true });
  const plan = await left.planned();
  await leaver.api.topic.approvePlan.mutate(plan);
  await api.board.removeMember.mutate({ boardId: left.id, personId: leaver.id });
  await pairAgent(instance, leaver);
  const script = createClient({ url, apiKey: (await leaver.api.apiKey.create.mutate({ name: 'script' })).key });
  const token = (await leaver.api.invitation.create.mutate({ email: 'friend@example.com', admin: true })).url.split(
    '#',
  )[1];
  await using other = await instance.addServer();
  using stream = await watch(other, leaver);

  const standing = async () => ({
    access: tally([
      await codeOf(leaver.api.account.get.query()),
      await codeOf(script.account.get.query()),
      await codeOf(createClient({ url }).invitation.inspect.mutate({ token })),
    ]),
    topics: [await board.status(topicId), await left.status(plan.topicId)],
    agents: (await sql`select status from agent where owner_id = ${leaver.id}`).map(({ status }) => status),
    heirsRole: (await api.board.list.query()).items.find(({ id }) => id === own.id)?.role,
  });
  const remove = () => codeOf(api.person.remove.mutate({ personId: leaver.id }));
  expect((await api.person.list.query()).items).toContainEqual(
    expect.objectContaining({ id: leaver.id, ownsAlone: 1 }),
  );

  // The very last write fails, as it would if the server died there.
  await sql`alter table audit_event add constraint halfway check (action <> 'person.removed')`;
  expect(await remove()).toBe('INTERNAL_SERVER_ERROR');
  await sql`alter table audit_event drop constraint halfway`;
  expect(await standing()).toEqual({
    access: { OK: 3 },
    topics: ['deploy_approved', 'plan_approved'],
    agents: ['active'],
  });

  expect([await remove(), await remove()]).toEqual(['OK', 'NOT_FOUND']);
  await stream.hears(ENDED);
  expect(await standing()).toEqual({
    access: { UNAUTHORIZED: 2, NOT_FOUND: 1 },
    topics: ['dev_done', 'discussing'],
    agents: ['revoked'],
    heirsRole: 'owner',
  });
  expect((await requestSignIn(url, leaver.email)).status).toBe(401);
  expect(JSON.stringify(await api.person.list.query())).not.toContain('leaver');
  expect((await api.topic.listPosts.query({ topicId })).items).toContainEqual(
    expect.objectContaining({ authorName: 'leaver', content: 'My last word.' }),
  );
  const events =
    await sql`select action from audit_event where id >= (select id from audit_event where action = 'person.removed')`;
  expect(tally(events.map(({ action }) => action))).toEqual({
    'person.removed': 1,
    'agent.revoked': 1,
    'board.role_set': 3,
    'topic.lapsed': 2,
    'worker.revoked': 1,
  });

  // The address is free again, and the name is not: old posts must not seem to be a newcomer's.
  const invitation = await api.invitation.create.mutate({ email: leaver.email });
  const accept = (username) =>
    codeOf(
      createClient({ url }).invitation.accept.mutate({
        token: invitation.url.split('#')[1],
        username,
        password: PASSWORD,
      }),
    );
  expect([await accept('leaver'), await accept('returner')]).toEqual(['CONFLICT', 'OK']);
});

test('signing out ends the streams of that session at once, and no other', async ({ instance, owner, board }) => {
  const leaving = await signIn(instance.url, owner.email);
  using ended = await watch(instance, leaving);
  using kept = await watch(instance, owner);
  await post(instance, '/api/auth/sign-out', { cookie: leaving.cookie });
  await ended.hears(ENDED);
  await board.open();
  await kept.hears({ type: 'board' });
});

test('an administrator always remains', async () => {
  await using instance = await startInstance();
  const [ana, ben] = [await instance.addPerson('ana', { admin: true }), await instance.addPerson('ben')];
  const setAdmin = (by, { id }, isAdmin) => codeOf(by.api.person.setAdmin.mutate({ personId: id, isAdmin }));
  const remove = (by, { id }) => codeOf(by.api.person.remove.mutate({ personId: id }));
  expect([await setAdmin(ana, ana, false), await remove(ana, ana)]).toEqual(['CONFLICT', 'CONFLICT']);
  expect([await setAdmin(ben, ben, true), await remove(ben, ana)]).toEqual(['FORBIDDEN', 'FORBIDDEN']);

  await setAdmin(ana, ben, true);
  await ben.api.invitation.create.mutate({ email: 'second-self@example.com', admin: true });
  await setAdmin(ana, ben, false);
  expect(await instance.sql`select from invitation where email is not null`).toHaveLength(0);

  await setAdmin(ana, ben, true);
  expect(tally(await Promise.all([remove(ana, ben), remove(ben, ana)])).OK).toBe(1);
  expect(await instance.sql`select from person where is_admin`).toHaveLength(1);
  expect(await instance.sql`select from audit_event where action = 'person.admin_set'`).toHaveLength(3);
});

test('whoever proves a squatted address inherits nothing', async ({ instance, api }) => {
  await using open = await instance.addServer({ signUp: 'open' });
  const visitor = createClient({ url: open.url });
  const account = { username: 'newcomer', email: 'newcomer@example.com', password: PASSWORD };
  await visitor.account.signUp.mutate(account);
  const squatter = await signIn(instance.url, account.email);
  await squatter.api.account.acceptTerms.mutate({});
  await squatter.api.board.create.mutate({ name: 'Planted' });
  await squatter.api.project.create.mutate({ title: 'Planted', rawMml: 'planted' });
  await squatter.api.agent.create.mutate({ name: 'Planted', scopes: ['read_projects'], relayOnly: true });
  expect(await codeOf(api.person.setAdmin.mutate({ personId: squatter.id, isAdmin: true }))).toBe(
    'PRECONDITION_FAILED',
  );

  const token = (await api.invitation.create.mutate({ email: account.email })).url.split('#')[1];
  expect(await visitor.invitation.inspect.mutate({ token })).toMatchObject({ signedUpAs: 'newcomer' });
  await visitor.invitation.accept.mutate({ token, ...account });
  const real = await signIn(instance.url, account.email);
  expect(real.id).not.toBe(squatter.id);
  for (const kind of ['board', 'project', 'agent']) expect((await real.api[kind].list.query({})).items).toEqual([]);
});
