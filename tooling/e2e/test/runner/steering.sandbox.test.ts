import { createClient } from '@holdpoint/client';
import { expect } from 'vitest';
import { eventually } from '../machine/machine.ts';
import { test } from './fixtures.ts';
import { APPROVAL, addsFile, says, writes } from './puppets.ts';

/** A topic in which this role is in the middle of its turn. From then on the planner only answers. */
async function during(role, { runner, puppets, topics }, config = {}) {
  await runner.start(config);
  const next = puppets.next(role);
  const topic = await topics.approved();
  puppets.on('planner', says('<answer>Noted.</answer>'));
  return { topic, turn: await next };
}

test.for([
  ['developer', addsFile],
  ['reviewer', says(APPROVAL)],
])('a correction during the %s’s turn is in what gets pushed', async (row, { runner, puppets, topics, origin }) => {
  const [role, finish] = row;
  const { topic, turn } = await during(role, { runner, puppets, topics });
  puppets.on('developer', writes('echo green > colour.txt'));
  await topic.post('Make it green.');
  await finish(turn);

  await topic.settles('dev_done');
  expect(puppets.seen('developer')[1].prompt).toContain('Make it green.');
  expect(puppets.seen('reviewer').at(-1).prompt).toContain('Make it green.');
  expect(await origin.read('colour.txt')).toBe('green');
  expect(await origin.subjects()).toHaveLength(2);
});

test('the note of an approval reaches the developer', async ({ runner, puppets, topics }) => {
  await runner.start({});
  const topic = await topics.planned();
  await topic.approvePlan('Keep the old address working.');

  await topic.settles('dev_done');
  expect(puppets.seen('developer')[0].prompt).toContain('Keep the old address working.');
});

test('posts that cannot approve neither steer approved work nor replace its plan', async ({
  runner,
  puppets,
  topics,
  instance,
  board,
  api,
  colleague,
}) => {
  await api.board.addMember.mutate({ boardId: board.id, email: colleague.email, role: 'member' });
  const { key } = await api.apiKey.create.mutate({ name: 'script' });
  const { topic, turn } = await during('developer', { runner, puppets, topics });
  puppets.on('planner', says('<replacement_plan>Drop the login.</replacement_plan>'));
  await topic.post('Also drop the login.', { as: colleague.api });
  await topic.post('Also drop the login, says a script.', { as: createClient({ url: instance.url, apiKey: key }) });
  await eventually(async () => expect((await topic.get()).tasks).toMatchObject([{ kind: 'develop' }]));
  await addsFile(turn);

  await topic.settles('dev_done');
  expect(puppets.seen('developer')).toHaveLength(1);
  expect(puppets.seen('reviewer')[0].prompt).not.toMatch(/drop the login/i);
  expect((await topic.posts()).filter(({ kind }) => kind === 'plan')).toHaveLength(1);
});

test('a question during the work is answered at once, and cancels nothing', async ({ runner, puppets, topics }) => {
  const { topic, turn } = await during('developer', { runner, puppets, topics });
  puppets.on('planner', says('<plan>It is going well.</plan>'));
  await topic.post('How is it going?');

  expect(await topic.shows('It is going well.')).toMatchObject({ kind: 'message' });
  expect(turn.isAlive()).toBe(true);
  await addsFile(turn);
  await topic.settles('dev_done');
});

test('a new plan ends the work on the old one, and rules from then on', async ({ runner, puppets, topics, origin }) => {
  const { topic, turn } = await during('developer', { runner, puppets, topics });
  await turn.sh('echo old > old.txt');
  puppets.on('planner', says('<replacement_plan>Use a table instead.</replacement_plan>'));
  await topic.post('Start again, with a table.');

  expect(await topic.settles('discussing')).toMatchObject({ kind: 'plan' });
  await topic.approvePlan();
  await turn.gone;
  await topic.settles('dev_done');
  expect(puppets.seen('developer')[1].prompt).toContain('Use a table instead.');
  expect(await origin.files()).not.toContain('old.txt');
});

test('Stop ends the agent and its children, and nothing more is posted', async ({ runner, puppets, topics }) => {
  const { topic, turn } = await during('developer', { runner, puppets, topics });
  const child = puppets.next('child');
  await turn.sh(`setsid ${puppets.step('child')} >/dev/null 2>&1 &`);
  await child;
  await topic.stop();
  const thread = await topic.text();

  await Promise.all([turn.gone, (await child).gone]);
  await runner.stop();
  await topic.settles('discussing');
  expect(await topic.text()).toBe(thread);
});

test('work that is stopped at the last moment is not pushed', async ({ runner, puppets, topics, origin }) => {
  const config = { teardown: { run: puppets.step('teardown') } };
  const { topic, turn } = await during('reviewer', { runner, puppets, topics }, config);
  await topic.stop();
  await turn.end(APPROVAL);

  await eventually(() => expect(puppets.seen('teardown')).toHaveLength(2));
  await runner.stop();
  expect(await origin.tip()).toBe(origin.first);
});
