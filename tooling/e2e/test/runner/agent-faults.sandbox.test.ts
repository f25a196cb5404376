import { RequestError } from '@agentclientprotocol/sdk';
import { expect } from 'vitest';
import { test } from './fixtures.ts';
import { addsFile } from './puppets.ts';

/** A child in a session of its own, whose parent has gone. */
async function leaveChild(turn, puppets) {
  const child = puppets.next('child');
  await turn.sh(`setsid ${puppets.step('child')} >/dev/null 2>&1 &`);
  return child;
}

test('an agent that hangs is ended', async ({ runner, puppets, topics }) => {
  await runner.start({});
  const topic = await topics.planned();
  runner.configure({ limits: { silence: '500ms' } });
  puppets.on('developer', () => {});
  await topic.approvePlan();

  const result = await topic.settles('discussing');
  expect(result).toMatchObject({ resultStatus: 'failed', content: expect.stringContaining('hung') });
  await Promise.all(puppets.seen('developer').map(({ gone }) => gone));
});

test.for([
  ['crashes', (turn) => turn.exit(9), 'failed', /\b9\b/],
  ['exits with 0 in the middle of its turn', (turn) => turn.exit(0), 'failed', /ended|exited/i],
  ['answers with an error', (turn) => turn.fail(new RequestError(-32603, 'No such model')), 'failed', /No such model/],
  ['is not logged in', (turn) => turn.fail(RequestError.authRequired()), 'blocked', /log(ged)? ?in/i],
  ['says that it is blocked', (turn) => turn.end('<blocked>Which currency?</blocked>'), 'blocked', /Which currency/],
])('half-done work is not pushed if the agent %s', async (row, { runner, puppets, topics, origin }) => {
  const [, act, resultStatus, reason] = row;
  await runner.start({});
  puppets.on('developer', (turn) => turn.sh('echo half > file.txt').then(() => act(turn)));

  const result = await (await topics.approved()).settles('discussing');
  expect(result).toMatchObject({ kind: 'build_result', resultStatus, content: expect.stringMatching(reason) });
  expect(await origin.tip()).toBe(origin.first);
});

test.for(['auto', 'none'])(
  'with sandbox = "%s", what an agent or a check leaves behind dies with it',
  async (sandbox, { runner, puppets, topics }) => {
    await runner.start({ sandbox, verify: { run: puppets.step('verify') } });
    const [developer, verify, reviewer] = ['developer', 'verify', 'reviewer'].map(puppets.next);
    const topic = await topics.approved();

    const ofAgent = await leaveChild(await developer, puppets);
    await addsFile(await developer);
    await ofAgent.gone;
    const ofCheck = await leaveChild(await verify, puppets);
    (await verify).exit(0);
    await ofCheck.gone;
    await (await reviewer).end('<approve>Fine.</approve>');
    await topic.settles('dev_done');
  },
);

test('a planner that crashes says so, and the next post is answered', async ({ runner, puppets, topics }) => {
  await runner.start({});
  puppets.next('planner').then((turn) => turn.exit(9));
  const topic = await topics.open();

  expect(await topic.settles('discussing')).toMatchObject({ kind: 'message', content: expect.stringMatching(/\b9\b/) });
  await topic.post('Try again.');
  expect(await topic.settles('discussing')).toMatchObject({ kind: 'plan' });
});
