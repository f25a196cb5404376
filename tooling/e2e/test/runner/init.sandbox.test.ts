import { expect } from 'vitest';
import { succeeds } from '../machine/machine.ts';
import { test } from './fixtures.ts';
import { writes } from './puppets.ts';

const PROJECT = {
  'package.json': JSON.stringify({
    scripts: { test: 'node -e "require(\'greeting\')"' },
    dependencies: { greeting: 'file:greeting' },
  }),
  'greeting/package.json': '{"name":"greeting","version":"1.0.0"}',
  'greeting/index.js': '',
  '.npmrc': 'offline=true\naudit=false\nupdate-notifier=false\n',
};

test('the config that init writes passes doctor, and gets a change pushed with nothing that setup made', async ({
  joined,
  origin,
  puppets,
  runner,
  topics,
}) => {
  await origin.push(PROJECT);
  const printed = await succeeds(joined.run(['init', '--from', origin.path, '--agent', puppets.agent.command]));
  expect(printed).toContain(`Repository  ${origin.path}`);
  expect(await succeeds(joined.run(['doctor']))).toContain('`npm run test` passes on the untouched tip');

  puppets.on('developer', writes('npm test && echo hello > hello.txt'));
  await runner.start();
  await (await topics.approved()).settles('dev_done');
  expect(await origin.git('show', '--name-only', '--format=', 'main')).toBe('hello.txt');
});

test('the caches of tools that record their path keep that path from step to step', async ({ joined, runner }) => {
  runner.configure({
    checkout: { caches: ['~/.local/share/pnpm'] },
    setup: { run: 'echo "$npm_config_store_dir" > store; touch ~/.local/share/pnpm/package' },
    verify: { run: 'test "$(cat store)" = "$npm_config_store_dir"; test -e "$(cat store)/package"' },
  });
  expect(await succeeds(joined.run(['doctor']))).toContain('/package"` passes');
});
