import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { RequestError } from '@agentclientprotocol/sdk';
import { expect } from 'vitest';
import { eventually, fails, succeeds } from '../machine/machine.ts';
import { test } from './fixtures.ts';

test('with no sandbox to be had the runner stops, unless its config does without', async ({
  runner,
  topics,
  joined,
}) => {
  const bin = join(joined.folder, 'broken');
  mkdirSync(bin);
  writeFileSync(join(bin, 'bwrap'), '#!/bin/sh\necho "No permission to make a namespace" >&2; exit 1', { mode: 0o755 });
  const env = { PATH: `${bin}:${dirname(process.execPath)}:/usr/bin:/bin` };
  runner.configure({});

  await fails(joined.run(['run'], { env }), 1, /no sandbox.*No permission.*sandbox = "none"/s);
  await runner.start({ sandbox: 'none' }, { env });
  await topics.planned();
});

test('a Git that is too old is named before any task', async ({ runner, joined }) => {
  const bin = join(joined.folder, 'old');
  mkdirSync(bin);
  writeFileSync(join(bin, 'git'), '#!/bin/sh\necho "git version 2.9.5"', { mode: 0o755 });
  const env = { PATH: `${bin}:${dirname(process.execPath)}:/usr/bin:/bin` };
  runner.configure({});

  for (const command of ['run', 'doctor'])
    await fails(joined.run([command], { env }), 1, /needs Git 2\.38 or later, and its PATH has 2\.9\./);
});

test('a config with a mistake is named at the start, and is survived later', async ({ runner, topics, joined }) => {
  runner.configure({ verfy: { run: 'true' } });
  await fails(joined.run(['run']), 2, /runner\.toml.*verfy/s);

  await runner.start({});
  writeFileSync(runner.configFile, '[agent');
  await topics.planned();
  await fails(joined.run(['run', '--config', join(joined.folder, 'missing.toml')]), 1, /missing\.toml/);
});

test('logs has what the thread leaves out, and follows it as it comes', async ({
  runner,
  puppets,
  topics,
  joined,
  board,
}) => {
  const topic = topics.at((await board.developed()).topicId);
  await runner.start({ deploy: { run: puppets.step('deploy'), env: { DEPLOY_TOKEN: 'token-for-the-site' } } });
  await fails(joined.run(['logs', `${topic.id}`]), 1, /no log of topic/);
  const deploy = puppets.next('deploy');
  await topic.approveDeploy();
  const step = await deploy;

  let followed = '';
  joined.run(['logs', '--follow']).stdout.on('data', (text) => {
    followed += text;
  });
  await eventually(() => expect(followed).toContain(`Topic ${topic.id}, deploy`));
  step.write('Copying to web-3.invalid with token-for-the-site\n');
  await eventually(() => expect(followed).toContain('Copying to web-3.invalid'));
  step.exit(0);
  await topic.settles('deployed');

  const logs = await succeeds(joined.run(['logs', `${topic.id}`]));
  expect(logs).toContain('Copying to web-3.invalid');
  expect(logs).not.toContain('token-for-the-site');
  expect(await topic.text()).not.toContain('web-3');
});

test('doctor tries setup, verify and one prompt in the sandbox, and names what fails', async ({
  runner,
  puppets,
  origin,
  joined,
}) => {
  const config = { setup: { run: 'touch installed' }, deploy: { run: puppets.step('deploy') } };
  runner.configure({ ...config, verify: { label: 'Tests', run: `test -f installed; test ! -e ${runner.configFile}` } });
  const prompted = () => ['planner', 'developer', 'reviewer'].flatMap(puppets.seen);

  expect(await succeeds(joined.run(['doctor']))).toMatch(/touch installed.*Tests.*answers a prompt/s);
  expect(prompted()).toHaveLength(1);
  puppets.on(prompted()[0].name, (turn) => turn.fail(RequestError.authRequired()));
  await fails(joined.run(['doctor']), 1, /not logged in/);
  runner.configure({ ...config, verify: { run: 'echo "$((1 + 2)) tests failed"; exit 1' } });
  await fails(joined.run(['doctor']), 1, /untouched tip.*3 tests failed/s);
  expect(puppets.seen('deploy')).toEqual([]);
  expect(await origin.tip()).toBe(origin.first);
});

test('an interrupted doctor runs teardown and leaves no clone behind', async ({ runner, puppets, joined }) => {
  runner.configure({ verify: { run: puppets.step('verify') }, teardown: { run: puppets.step('teardown') } });
  const clones = () => readdirSync(runner.state).filter((name) => name.startsWith('doctor-'));
  const verifying = puppets.next('verify');
  const doctor = joined.run(['doctor']);
  await verifying;
  expect(clones()).toHaveLength(1);

  doctor.kill('SIGINT');
  await fails(doctor, 130, /interrupted/);
  expect(puppets.seen('teardown')).toHaveLength(1);
  expect(clones()).toEqual([]);
});
