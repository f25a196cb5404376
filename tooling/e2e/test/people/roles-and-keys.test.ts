import { createClient } from '@holdpoint/client';
import { accepted, codeOf, registerWorker } from '@holdpoint/test-kit';
import { test } from '@holdpoint/test-kit/fixtures';
import { describe, expect } from 'vitest';

const ROLES = ['viewer', 'member', 'approver', 'owner'];

/** Every call on a board, by the least role that may make it. Each succeeds if they are made in this order. */
async function callsOn(instance, board, other) {
  const [boardId, live, plan] = [board.id, await board.deployed(), await board.planned()];
  accepted(await board.worker.release(await board.deploying()));
  const [release, machine] = [await board.developed(), await registerWorker(instance.url, boardId)];
  const affects = (await board.topic(release.topicId)).release.affects.map((it) => it.releaseId);
  const workerId = machine.id;
  return {
    viewer: {
      'board.get': { boardId },
      'board.listMembers': { boardId },
      'worker.list': { boardId },
      'topic.list': { boardId },
      'topic.get': plan,
      'topic.listPosts': plan,
      'topic.getPost': { ...plan, postId: plan.planPostId },
    },
    member: {
      'topic.create': { boardId, title: 'A change', content: 'Please.' },
      'topic.post': { ...plan, content: 'Thanks.' },
    },
    approver: {
      'topic.approvePlan': plan,
      'topic.approveDeploy': { ...release, affects },
      'topic.stop': plan,
      'topic.close': plan,
      'topic.reopen': plan,
      'board.freeDeploySlot': { boardId },
      'board.prepareRollback': live,
    },
    owner: {
      'board.addMember': { boardId, email: other.email, role: 'owner' },
      'board.setRole': { boardId, personId: other.id, role: 'viewer' },
      'board.removeMember': { boardId, personId: other.id },
      'worker.approve': { workerId, verificationCode: machine.verificationCode, kinds: ['reply'] },
      'worker.setKinds': { workerId, kinds: ['deploy'] },
      'worker.revoke': { workerId },
      'board.checkRepository': { boardId },
      'board.setRepository': { boardId, repo: board.repo.path, defaultBranch: 'main' },
      'board.rename': { boardId, name: 'Store' },
      'board.pause': { boardId },
      'board.resume': { boardId },
    },
  };
}

async function expectCodes(api, calls, codeFor) {
  for (const [least, inputs] of Object.entries(calls)) {
    for (const [path, input] of Object.entries(inputs)) {
      const [group, name] = path.split('.');
      const code = await codeOf(api[group][name][least === 'viewer' ? 'query' : 'mutate'](input));
      expect.soft(code, path).toBe(codeFor(least));
    }
  }
}

const upTo = (role) => (least) => (ROLES.indexOf(least) <= ROLES.indexOf(role) ? 'OK' : 'FORBIDDEN');

async function scriptOf({ url }, { api }, headers) {
  return createClient({ url, headers, apiKey: (await api.apiKey.create.mutate({ name: 'script' })).key });
}

describe('on a board', () => {
  test.for(ROLES)(
    '%s is a role that may do its part and no more',
    async (role, { instance, board, owner, colleague }) => {
      // The part is played by the administrator, which shows that being one adds nothing.
      const calls = await callsOn(instance, board, colleague);
      await owner.api.board.addMember.mutate({ boardId: board.id, email: colleague.email, role: 'owner' });
      await owner.api.board.setRole.mutate({ boardId: board.id, personId: owner.id, role });
      await expectCodes(owner.api, calls, upTo(role));
    },
  );

  test('all looks missing to an outsider, even an administrator', async ({ instance, board, owner, colleague }) => {
    const calls = await callsOn(instance, board, colleague);
    await expectCodes(colleague.api, calls, () => 'NOT_FOUND');
    await expectCodes(createClient({ url: instance.url }), calls, () => 'UNAUTHORIZED');

    await owner.api.board.addMember.mutate({ boardId: board.id, email: colleague.email, role: 'owner' });
    await colleague.api.board.removeMember.mutate({ boardId: board.id, personId: owner.id });
    await expectCodes(owner.api, calls, () => 'NOT_FOUND');
    expect((await owner.api.board.list.query()).items.map(({ id }) => id)).not.toContain(board.id);
    const refusalOf = (boardId) => owner.api.board.get.query({ boardId }).catch((error) => error.message);
    expect(await refusalOf(board.id)).toBe(await refusalOf(999_999));
  });

  test('the creator is an owner, and the last owner stays one', async ({ colleague: { api, id: personId } }) => {
    const { id: boardId } = await api.board.create.mutate({ name: 'Mine' });
    expect(await codeOf(api.board.setRole.mutate({ boardId, personId, role: 'approver' }))).toBe('CONFLICT');
    expect(await codeOf(api.board.removeMember.mutate({ boardId, personId }))).toBe('CONFLICT');
    expect((await api.board.listMembers.query({ boardId })).items).toMatchObject([{ personId, role: 'owner' }]);
  });

  test('a member is added by an address as pasted, and a known role', async ({ board, api, colleague }) => {
    const add = (email, role) => codeOf(api.board.addMember.mutate({ boardId: board.id, email, role }));
    expect(await add('nobody@example.com', 'viewer')).toBe('NOT_FOUND');
    expect(await add(colleague.email, 'admin')).toBe('BAD_REQUEST');
    expect(await add(' mailto:Colleague@Example.com\n', 'viewer')).toBe('OK');
  });

  test('allowedActions follow the role, and the kind of caller', async ({ instance, board, owner, colleague }) => {
    const plan = await board.planned();
    const expected = { viewer: [], member: ['post'], approver: ['post', 'approvePlan', 'close'] };
    for (const [role, actions] of Object.entries(expected)) {
      await owner.api.board.addMember.mutate({ boardId: board.id, email: colleague.email, role });
      expect((await colleague.api.topic.get.query(plan)).allowedActions).toEqual(actions);
    }
    expect((await (await scriptOf(instance, owner)).topic.get.query(plan)).allowedActions).toEqual(['post']);
  });
});

describe('an API key', () => {
  test('reads, opens topics and posts, and a cookie adds nothing', async ({ instance, board, owner, colleague }) => {
    const script = await scriptOf(instance, owner, { cookie: owner.cookie });
    await expectCodes(script, await callsOn(instance, board, colleague), upTo('member'));
    expect(await codeOf(script.inbox.list.query({}))).toBe('OK');
    expect(await codeOf(script.account.acceptTerms.mutate({}))).toBe('FORBIDDEN');
    expect(await codeOf(script.apiKey.create.mutate({ name: 'another' }))).toBe('FORBIDDEN');
    expect(await codeOf(script.board.create.mutate({ name: 'Another' }))).toBe('FORBIDDEN');
    expect(await codeOf(script.invitation.create.mutate({ email: 'guest@example.com' }))).toBe('FORBIDDEN');
  });

  test('may do no more than its person', async ({ instance, board, api, colleague }) => {
    const [script, topicId] = [await scriptOf(instance, colleague), await board.open()];
    expect(await codeOf(script.topic.get.query({ topicId }))).toBe('NOT_FOUND');
    await api.board.addMember.mutate({ boardId: board.id, email: colleague.email, role: 'viewer' });
    expect(await codeOf(script.topic.post.mutate({ topicId, content: 'Hello.' }))).toBe('FORBIDDEN');
  });

  test('stops at once when its person revokes it, which nobody else can', async ({ instance, api, colleague }) => {
    const { id: apiKeyId, key } = await colleague.api.apiKey.create.mutate({ name: 'nightly' });
    const use = (apiKey) => codeOf(createClient({ url: instance.url, apiKey }).account.get.query());
    expect(key).toMatch(/^hp_/);
    expect(await codeOf(api.apiKey.revoke.mutate({ apiKeyId }))).toBe('NOT_FOUND');
    expect((await api.apiKey.list.query()).items.map(({ id }) => id)).not.toContain(apiKeyId);
    expect([await use(key), await use(key.slice(0, -1))]).toEqual(['OK', 'UNAUTHORIZED']);

    await colleague.api.apiKey.revoke.mutate({ apiKeyId });
    expect(await use(key)).toBe('UNAUTHORIZED');
    expect((await colleague.api.apiKey.list.query()).items.map(({ id }) => id)).not.toContain(apiKeyId);
  });
});
