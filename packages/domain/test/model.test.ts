import assert from 'node:assert/strict';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isLive, TRANSITIONS } from '../src/index.ts';
import { Accountant } from './accountant.ts';
import { interpret, randomSteps } from './random-steps.ts';
import { Witness } from './witness.ts';
import { World } from './world.ts';

const WORK_IN_STATUS = {
  plan_approved: /^develop queued$/,
  developing: /^develop (queued|claimed)$/,
  deploy_approved: /^deploy queued$/,
  deploying: /^deploy claimed$/,
};

function assertSound(world, topic) {
  const live = world.tasks.filter((task) => task.topicId === topic.id && isLive(task));
  const work = live.filter((task) => task.kind !== 'reply').map((task) => `${task.kind} ${task.status}`);
  assert.match(work.join(), WORK_IN_STATUS[topic.status] ?? /^$/, `the tasks of a topic that is ${topic.status}`);
  const replies = live.filter((task) => task.kind === 'reply').map((task) => task.status);
  assert.match(replies.join(), topic.status === 'closed' ? /^$/ : /^(|queued|claimed|claimed,waiting)$/);
}

test('no run of commands leads to a develop or deploy that a person did not approve', () => {
  const moves = new Set();
  const lapses = new Set();
  fc.assert(
    fc.property(randomSteps(400), (steps) => {
      const [world, witness] = [new World(), new Witness()];
      for (const step of steps) {
        const sent = interpret(step, world);
        if (sent?.seconds) world.wait(sent.seconds);
        if (!sent?.command) continue;
        const before = world.state;
        const decision = world.decide(sent.command);
        if (!decision.ok) continue;
        witness.hear(sent, decision, world.now);

        const { events, board, ...rows } = decision.changes;
        const hasChanged = board !== null || Object.values(rows).flat().length > 0;
        assert.equal(events.length > 0, hasChanged && sent.rule !== 'renewLease', 'a change comes with an audit event');
        assert.equal(world.state.releases.get(world.state.board.liveReleaseId)?.commitSha, witness.live?.commitSha);
        for (const { topicId } of rows.tasks) assertSound(world, world.state.topics.get(topicId));
        for (const topic of rows.topics) {
          assertSound(world, topic);
          moves.add(`${before.topics.get(topic.id)?.status} > ${topic.status}`);
        }
        for (const event of events) if (event.action === 'topic.lapsed') lapses.add(event.detail.reason);
      }
    }),
    { seed: 20270104, numRuns: 1000, endOnFailure: true },
  );

  // The runs mean something only if they went everywhere.
  const rows = TRANSITIONS.flatMap(({ from, to }) =>
    (from.length ? from : [undefined]).map((status) => `${status} > ${to}`),
  );
  expect(rows.filter((row) => !moves.has(row))).toEqual([]);
  expect([...lapses].sort()).toEqual(['affects_grew', 'own_work', 'person_removed', 'role_lost', 'unclaimed']);
});

test('the monthly cap holds back replies and development, only they, and only while it is reached', () => {
  const seen = new Set();
  fc.assert(
    fc.property(randomSteps(400), (steps) => {
      const [world, accountant] = [new World(), new Accountant()];
      for (const step of steps) {
        const sent = interpret(step, world);
        if (sent?.seconds) world.wait(sent.seconds);
        if (!sent?.command) continue;
        const queued = world.tasks.filter((task) => task.status === 'queued' && world.state.board.status === 'active');
        const decision = world.decide(sent.command);
        if (decision.ok)
          accountant.hear(
            sent,
            decision,
            world.now,
            queued.map((task) => task.kind),
          );
      }
      for (const each of accountant.seen) seen.add(each);
    }),
    { seed: 7, numRuns: 300, endOnFailure: true },
  );
  expect([...seen].sort()).toEqual(['deploy', 'released']);
});

test('deciding leaves the state that it was given alone', () => {
  fc.assert(
    fc.property(randomSteps(100), (steps) => {
      const world = new World();
      for (const step of steps) {
        const [state, copy] = [world.state, structuredClone(world.state)];
        const command = interpret(step, world)?.command;
        if (command) world.decide(command);
        assert.deepEqual(state, copy);
      }
    }),
    { seed: 1, numRuns: 30 },
  );
});
