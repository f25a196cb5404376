import { expire } from '@holdpoint/test-kit';
import { expect } from 'vitest';
import { succeeds } from '../machine/machine.ts';
import { test } from './fixtures.ts';
import { says } from './puppets.ts';

/** A topic whose deploy command is running. The board's own worker has developed it, which is quicker. */
async function deploying({ runner, puppets, topics, board }, config) {
  const topic = topics.at((await board.developed()).topicId);
  await runner.start({ deploy: { run: puppets.step('deploy') }, health: { run: puppets.step('health') }, ...config });
  const deploy = puppets.next('deploy');
  await topic.approveDeploy();
  return { topic, step: await deploy };
}

test('a failing health check fails the deploy', async ({ runner, puppets, topics, board }) => {
  const { topic, step } = await deploying({ runner, puppets, topics, board }, { limits: { health_time: '100ms' } });
  puppets.on('health', (check) => check.exit(22));
  step.exit(0);

  const result = await topic.settles('deploy_failed');
  expect(result).toMatchObject({ kind: 'deploy_result', resultStatus: 'failed' });
  expect(result.content).toMatch(/health.*\b22\b/is);
  expect(puppets.seen('deploy')).toHaveLength(1);
});

test('a site that is slow to come up is asked again', async ({ runner, puppets, topics, board }) => {
  const { topic, step } = await deploying({ runner, puppets, topics, board });
  puppets.next('health').then((check) => check.exit(7));
  step.exit(0);

  await topic.settles('deployed');
  expect(puppets.seen('health')).toHaveLength(2);
});

test('a failed deploy runs again only on a new approval', async ({ runner, puppets, topics, board }) => {
  const { topic, step } = await deploying({ runner, puppets, topics, board });
  step.exit(13);

  expect((await topic.settles('deploy_failed')).content).toMatch(/\b13\b/);
  expect(puppets.seen('health')).toEqual([]);
  await topic.approveDeploy();
  await topic.settles('deployed');
  expect(puppets.seen('deploy')).toHaveLength(2);
});

test('killing the runner neither stops a deploy nor starts it twice', async ({ runner, puppets, topics, board }) => {
  const { topic, step } = await deploying({ runner, puppets, topics, board });
  await runner.stop('SIGKILL');
  await runner.start();
  expect((await step.sh('cat file.txt')).exitCode).toBe(0);
  step.exit(0);

  await topic.settles('deployed');
  expect(puppets.seen('deploy')).toHaveLength(1);
  expect(puppets.seen('health')).toHaveLength(1);
});

test('if the deploy’s own process is killed too, the outcome is unknown', async ({
  runner,
  puppets,
  topics,
  board,
  instance,
  joined,
}) => {
  const { topic, step } = await deploying({ runner, puppets, topics, board });
  const processes = await succeeds(joined.exec('ps', ['-A', '-ww', '-o', 'pid=,ppid=,args=']));
  const child = new RegExp(`^\\s*(\\d+)\\s+${runner.pid()}\\s.*deploy`, 'm').exec(processes)[1];
  await runner.stop('SIGKILL');
  process.kill(Number(child), 'SIGKILL');
  step.exit(0);
  await expire(instance, (await topic.get()).tasks[0]);
  await runner.start();

  await topics.planned();
  await topic.settles('deploy_failed');
  expect(await topic.text()).toContain('The outcome is unknown');
  expect(puppets.seen('deploy')).toHaveLength(1);
});

test('Stop does not kill a deploy halfway, and its result still shows', async ({ runner, puppets, topics, board }) => {
  const { topic, step } = await deploying({ runner, puppets, topics, board });
  await topic.stop();
  // Long enough for a renewal of the lease to be refused.
  await step.sh('sleep 2.5');
  step.exit(0);

  await expect
    .poll(async () => (await board.worker.thread(topic.id)).board.live_commit_sha, { timeout: 30_000 })
    .toBe(step.env.HOLDPOINT_COMMIT);
  await topic.settles('deploy_failed');
});

test('a new plan waits for the end of a running deploy', async ({ runner, puppets, topics, board }) => {
  const { topic, step } = await deploying({ runner, puppets, topics, board });
  const planner = puppets.next('planner');
  await topic.post('Next, make it green.');
  await (await planner).end('<replacement_plan>Make it green.</replacement_plan>');
  await (await planner).gone;
  await topics.planned();
  expect((await topic.get()).status).toBe('deploying');
  step.exit(0);

  await topic.settles('discussing');
  expect((await topic.posts()).slice(-2)).toMatchObject([
    { kind: 'deploy_result', resultStatus: 'success' },
    { kind: 'plan' },
  ]);
});

test.for([
  ['an approver’s post blocks it unstarted', 'approver', false, 'blocked'],
  ['an approver’s quiet post does not', 'approver', true, 'success'],
  ['a member’s post does not', 'member', false, 'success'],
])('after the approval of a deploy, %s', async (row, { runner, puppets, topics, board, api, colleague }) => {
  const [, role, quiet, resultStatus] = row;
  await api.board.addMember.mutate({ boardId: board.id, email: colleague.email, role });
  const topic = topics.at((await board.developed()).topicId);
  await topic.approveDeploy();
  await topic.post('Wait, not today.', { as: colleague.api, quiet });
  puppets.on('planner', says('<answer>Noted.</answer>'));
  await runner.start({ deploy: { run: puppets.step('deploy') } });

  await topic.settles(resultStatus === 'blocked' ? 'deploy_failed' : 'deployed');
  expect((await topic.posts()).filter(({ kind }) => kind === 'deploy_result')).toMatchObject([{ resultStatus }]);
  expect(puppets.seen('deploy')).toHaveLength(resultStatus === 'blocked' ? 0 : 1);
});

test('a runner with no deploy command claims no deploy', async ({ runner, topics, board }) => {
  const topic = topics.at((await board.developed()).topicId);
  await topic.approveDeploy();
  await runner.start({});

  await topics.planned();
  expect((await topic.get()).status).toBe('deploy_approved');
});
