import { accepted, codeOf, DEPLOYED } from '@holdpoint/test-kit';
import { test as base } from '@holdpoint/test-kit/fixtures';
import { expect } from 'vitest';

/** The owner opens every topic that `board` makes; the colleague is an approver. */
const test = base.extend('rule', async ({ api, board, colleague }) => {
  await api.board.addMember.mutate({ boardId: board.id, email: colleague.email, role: 'approver' });
  return (isNeeded, by = api) => codeOf(by.board.setSecondPerson.mutate({ boardId: board.id, isNeeded }));
});

async function offerTo({ api }, topicId) {
  const { allowedActions, withheld } = await api.topic.get.query({ topicId });
  const { items, total } = await api.inbox.list.query({});
  expect([items.some((item) => item.topicId === topicId), total]).toEqual([withheld === null, items.length]);
  expect(allowedActions.includes('approveDeploy')).toBe(withheld === null);
  return withheld ? `${withheld.reason} ${withheld.topicId}` : 'offered';
}

const finishDeploy = async ({ worker }) =>
  accepted(await worker.post(await worker.claim({ kinds: ['deploy'] }), DEPLOYED));

test('an owner turns it on, which lapses own approvals and keeps the others', async ({
  instance,
  board,
  owner,
  colleague,
  rule,
}) => {
  const [first, second] = [await board.developed(), await board.developed()];
  await board.approveDeploy(first.topicId, colleague);
  await board.approveDeploy(second.topicId);
  expect([await rule(true, colleague.api), await rule(true), await rule(true)]).toEqual(['FORBIDDEN', 'OK', 'OK']);
  expect([await board.status(first.topicId), await board.status(second.topicId)]).toEqual([
    'deploy_approved',
    'dev_done',
  ]);

  expect(await offerTo(owner, second.topicId)).toBe(`own_topic ${second.topicId}`);
  expect(await offerTo(colleague, second.topicId)).toBe('offered');
  expect(await codeOf(board.approveDeploy(second.topicId))).toBe('FORBIDDEN');
  expect([await rule(false), await codeOf(board.approveDeploy(second.topicId))]).toEqual(['OK', 'OK']);
  const events =
    await instance.sql`select detail from audit_event where action = 'board.second_person_set' and board_id = ${board.id} order by id`;
  expect(events.map(({ detail }) => detail.isNeeded)).toEqual([true, false]);
});

test("one's own work does not ride along with a colleague's, unless it has been live", async ({
  instance,
  api,
  board,
  owner,
  colleague,
  rule,
}) => {
  async function colleagues() {
    const { topicId } = await board.developed();
    await instance.sql`update topic set author_id = ${colleague.id} where id = ${topicId}`;
    return topicId;
  }
  const { releaseId } = await board.deployed();
  await rule(true);
  const [own, theirs] = [(await board.developed()).topicId, await colleagues()];
  expect(await offerTo(owner, theirs)).toBe(`ships_own_topic ${own}`);
  expect(await codeOf(board.approveDeploy(theirs))).toBe('FORBIDDEN');
  await board.approveDeploy(own, colleague);
  expect(await offerTo(owner, theirs)).toBe('offered');
  await finishDeploy(board);

  // A rollback is its preparer's topic, and whose work it takes out does not matter.
  const { topicId: rollback } = await colleague.api.board.prepareRollback.mutate({ releaseId });
  expect(await codeOf(board.approveDeploy(rollback, colleague))).toBe('FORBIDDEN');
  await board.approveDeploy(rollback);
  await finishDeploy(board);

  expect((await api.topic.get.query({ topicId: theirs })).release.affects).toMatchObject([{ topicId: own }]);
  expect([await offerTo(owner, theirs), await codeOf(board.approveDeploy(theirs))]).toEqual(['offered', 'OK']);
});
