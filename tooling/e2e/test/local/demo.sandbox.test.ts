import { readdirSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { startPuppets, writes } from '../runner/puppets.ts';
import { descendantsOf, expectAllToEnd, newComputer } from './command.ts';

const NO_SANDBOX = 'echo "bwrap: No permissions to create a new namespace" >&2; exit 1';

test("--auto ends with the change live, and keeps out of the user's own data", async () => {
  const { holdpoint, home, tmp } = newComputer();
  const env = { DATABASE_URL: 'postgres:///not-for-the-demo', HOLDPOINT_DATA: home };
  const { exitCode, stdout, stderr } = await holdpoint(['demo', '--auto'], { env }).child;

  expect([exitCode, stderr]).toEqual([0, '']);
  expect(stdout).toMatch(/Sandbox +on.*over \$20.*over \$15.*a banner fits on a phone.*has not changed.*Deployed/s);
  expect(stdout.match(/Scripted agent/g)).toHaveLength(4);
  expect([readdirSync(home), readdirSync(tmp)]).toEqual([[], []]);
});

test('--agent does the work with that agent, and --auto fails if the shop does not show it', async () => {
  const computer = newComputer();
  const puppets = await startPuppets(computer.folder);
  onTestFinished(puppets.close);
  puppets.on('developer', writes('echo "Something else" > public/other.txt'));
  const { exitCode, stdout, stderr } = await computer.holdpoint(['demo', '--auto', '--agent', puppets.agent.command])
    .child;

  expect([exitCode, stderr]).toEqual([1, expect.stringContaining('the shop does not say')]);
  expect(stdout).toContain('public/other.txt');
  expect(readdirSync(computer.tmp)).toEqual([]);
});

test('with no sandbox the scripted agent runs and says so, and no other does', async () => {
  const computer = newComputer();
  computer.addProgram('bwrap', NO_SANDBOX);
  const refused = await computer.holdpoint(['demo', '--agent', 'cat']).child;
  expect([refused.exitCode, refused.stderr]).toEqual([1, expect.stringContaining('sandbox')]);

  const run = computer.holdpoint(['demo', '--no-open']);
  await run.prints(/\/demo#/);
  expect(run.output()).toMatch(/runs with NO sandbox/);

  // As when the terminal is closed.
  const processes = await descendantsOf(run);
  expect((await run.stop('SIGHUP')).exitCode).toBe(0);
  await expectAllToEnd(processes);
  expect(readdirSync(computer.tmp)).toEqual([]);
});
