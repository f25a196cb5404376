import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expire } from '@holdpoint/test-kit';
import { expect } from 'vitest';
import { eventually } from '../machine/machine.ts';
import { test } from './fixtures.ts';
import { PLAN } from './puppets.ts';

function waitingResults({ state }) {
  const outbox = join(state, 'outbox');
  return existsSync(outbox) ? readdirSync(outbox).filter((name) => name.endsWith('.json')) : [];
}
const resultsIn = async (topic, kind) => (await topic.posts()).filter((post) => post.kind === kind);

test('a result that is ready while the server is down arrives once it is back', async ({
  runner,
  puppets,
  topics,
  origin,
  instance,
}) => {
  await runner.start({});
  origin.hook('post-receive', puppets.step('pushed'));
  const pushed = puppets.next('pushed');
  const topic = await topics.approved();
  const hook = await pushed;
  await instance.restart(async () => {
    hook.exit(0);
    await eventually(() => expect(waitingResults(runner)).toHaveLength(1));
  });

  expect(await topic.settles('dev_done')).toMatchObject({ commitSha: await origin.tip() });
  expect(await resultsIn(topic, 'build_result')).toHaveLength(1);
  await eventually(() => expect(waitingResults(runner)).toEqual([]));
});

test('a result outlives the runner that could not send it', async ({ runner, puppets, topics, instance }) => {
  await runner.start({});
  const planner = puppets.next('planner');
  const topic = await topics.open();
  const turn = await planner;
  await instance.restart(async () => {
    await turn.end('<answer>It costs 5.</answer>');
    await eventually(() => expect(waitingResults(runner)).toHaveLength(1));
    await runner.stop('SIGKILL');
  });

  await runner.start();
  expect(await topic.settles('discussing')).toMatchObject({ content: 'It costs 5.' });
  expect(puppets.seen('planner')).toHaveLength(1);
});

test('a runner that is killed after its push does not do the work twice', async ({
  runner,
  puppets,
  topics,
  origin,
  instance,
}) => {
  await runner.start({ verify: { run: 'true' } });
  origin.hook('post-receive', puppets.step('pushed'));
  const pushed = puppets.next('pushed');
  const topic = await topics.approved('Once');
  const hook = await pushed;
  await runner.stop('SIGKILL');
  hook.exit(0);
  await expire(instance, (await topic.get()).tasks[0]);
  await runner.start();

  expect(await topic.settles('dev_done')).toMatchObject({ resultStatus: 'success', commitSha: await origin.tip() });
  expect(await origin.subjects()).toEqual(['Once', 'Change the file']);
  expect(puppets.seen('developer')).toHaveLength(1);
});

test.for([
  ['SIGKILL', 'auto', 'claimed'],
  ['SIGKILL', 'none', 'claimed'],
  ['SIGTERM', 'auto', 'queued'],
])(
  'after %s with sandbox = "%s" no agent runs on, and the task is taken up again',
  async (row, { runner, puppets, topics, instance }) => {
    const [signal, sandbox, status] = row;
    await runner.start({ sandbox });
    const [developer, child] = ['developer', 'child'].map(puppets.next);
    const topic = await topics.approved();
    await (await developer).sh(`${puppets.step('child')} >/dev/null 2>&1 &`);
    await child;
    await runner.stop(signal);

    await Promise.all([(await developer).gone, (await child).gone]);
    const { tasks } = await topic.get();
    expect(tasks).toMatchObject([{ status }]);
    if (status === 'claimed') await expire(instance, tasks[0]);
    await runner.start();
    await topic.settles('dev_done');
  },
);

test('the lease is renewed while the agent works', async ({ runner, puppets, topics, instance }) => {
  await runner.start({});
  const planner = puppets.next('planner');
  const topic = await topics.open();
  const turn = await planner;
  const leaseEnd = async () => (await instance.sql`select lease_until from task where topic_id = ${topic.id}`)[0];
  const first = await leaseEnd();

  await eventually(async () => expect(await leaseEnd()).not.toEqual(first));
  await turn.end(PLAN);
  expect(await topic.settles('discussing')).toMatchObject({ kind: 'plan' });
});

test('the runner waits for a daemon that restarts', async ({ runner, topics, joined }) => {
  await runner.start({});
  await joined.daemon.stop('SIGKILL');
  const topic = await topics.open();
  await joined.startDaemon();

  expect(await topic.settles('discussing')).toMatchObject({ kind: 'plan' });
});
