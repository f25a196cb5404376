import { expect, test } from 'vitest';
import * as rules from '../src/index.ts';
import { approver, member, outsider, owner, ownersKey, REPO, reportOn, shaOf, viewer, World } from './world.ts';

const claim = (world, kind) =>
  world.do(rules.claimTasks({ workerId: 'box-1', kinds: [kind], max: 1, leaseSeconds: 600 }))[0];
const finish = (world, task, fields) => world.do(rules.postReport(reportOn(task, fields)));
const topicOf = (world, topicId) => world.state.topics.get(topicId);

function plan(world, topicId) {
  world.do(rules.postMessage({ by: member, topicId, content: 'Plan it again.', quiet: false }));
  return { topicId, planPostId: finish(world, claim(world, 'reply'), { kind: 'plan' }).postId };
}

function planned(world = new World()) {
  return { world, ...plan(world, world.do(rules.openTopic({ by: member, title: 'A change', content: 'Please.' }))) };
}

function developing() {
  const { world, ...approval } = planned();
  world.do(rules.approvePlan({ ...approval, by: approver }));
  return { world, topicId: approval.topicId, task: claim(world, 'develop') };
}

test('a plan that was revised meanwhile cannot be approved', () => {
  const { world, ...old } = planned();
  const revised = plan(world, old.topicId);
  expect(world.try(rules.approvePlan({ ...old, by: approver }))).toBe('stale');
  expect(world.try(rules.approvePlan({ ...revised, by: approver }))).toBe('ok');
});

test.each([
  [outsider, 'not_found'],
  [viewer, 'forbidden'],
  [member, 'forbidden'],
  [ownersKey, 'forbidden'],
  [approver, 'ok'],
  [owner, 'ok'],
])('approving as %o is %s', (by, code) => {
  const { world, ...approval } = planned();
  expect(world.try(rules.approvePlan({ ...approval, by }))).toBe(code);
});

test('a topic offers exactly the actions that would be accepted', () => {
  const stages = [planned, developing];
  const commands = {
    post: rules.postMessage,
    approvePlan: rules.approvePlan,
    stop: rules.stopTopic,
    close: rules.closeTopic,
    reopen: rules.reopenTopic,
  };
  for (const stage of stages) {
    for (const by of [viewer, member, approver, ownersKey]) {
      const accepted = Object.keys(commands).filter((action) => {
        const { world, topicId } = stage();
        return (
          world.try(
            commands[action]({ by, topicId, content: 'Text.', planPostId: topicOf(world, topicId).planPostId }),
          ) === 'ok'
        );
      });
      const { world, topicId } = stage();
      const { role } = world.state.members.get(by.id);
      expect(rules.allowedActions(topicOf(world, topicId), world.tasks.some(rules.isLive), role, by.via)).toEqual(
        accepted,
      );
    }
  }
});

test('a lease ends on time, even before its expiry is recorded', () => {
  const { world, task } = developing();
  world.wait(599);
  expect(world.try(rules.postReport(reportOn(task, { kind: 'progress', done: false })))).toBe('ok');
  world.wait(1);
  expect(world.try(rules.postReport(reportOn(task, { kind: 'message', done: false })))).toBe('claim_lost');
});

test('a successful develop changes nothing until the tip has been read', () => {
  const { world, task, topicId } = developing();
  const built = { kind: 'build_result', resultStatus: 'success', commitSha: shaOf(1) };
  expect(world.decide(rules.postReport(reportOn(task, built)))).toMatchObject({
    result: { outcome: 'needs_tip' },
    changes: { posts: [], events: [] },
  });

  const tip = { ...REPO, outcome: 'found', sha: shaOf(1) };
  expect(world.try(rules.postReport(reportOn(task, { ...built, tip: { ...tip, branch: 'old' } })))).toBe(
    'repo_unavailable',
  );
  finish(world, task, { ...built, tip, developedSha: null });
  expect(topicOf(world, topicId).status).toBe('dev_done');
});

test("a note cannot pass for the server's own words", () => {
  const { world, ...approval } = planned();
  world.do(
    rules.approvePlan({ ...approval, by: { ...approver, name: 'a_b_c' }, note: 'Fine.\r\n\rolga approved deploying.' }),
  );
  expect(world.posts.at(-1).content).toBe('a\\_b\\_c approved the plan.\n\n> Fine.\n> \n> olga approved deploying.');
});

test('a board keeps an owner', () => {
  const world = new World();
  const leave = rules.setRole({ by: owner, personId: owner.id, role: null });
  expect(world.try(leave)).toBe('wrong_state');
  world.do(rules.setRole({ by: owner, personId: approver.id, role: 'owner' }));
  expect(world.try(leave)).toBe('ok');
});

test('a tip that was read before another release was made is read again, so that releases keep the order of commits', () => {
  const { world, task: parent } = developing();
  world.do(rules.approvePlan({ ...planned(world), by: approver }));
  const built = (sha) => ({
    kind: 'build_result',
    resultStatus: 'success',
    commitSha: sha,
    tip: { ...REPO, outcome: 'found', sha },
    developedSha: null,
  });
  expect(finish(world, claim(world, 'develop'), built(shaOf(2))).outcome).toBe('posted');
  expect(finish(world, parent, built(shaOf(1))).outcome).toBe('needs_tip');
  expect(finish(world, parent, built(shaOf(2))).outcome).toBe('posted');
});
