import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, vi } from 'vitest';
import { layoutOf } from '../src/layout.ts';
import { test, write } from './user-account.ts';

test('systemd accepts the unit, and reads paths with spaces, %, $ and quotes as they are', async ({ user }) => {
  const odd = join(user.home, `it's "100%h" $HOME \\n é`);
  vi.stubEnv('MAI_PREFIX', odd);
  vi.stubEnv('PATH', `${process.env.PATH}:${odd}`);
  write(layoutOf().launcher);
  user.install('systemctl');
  await user.init({ agent: 'claude', service: true });

  const units = join(user.home, '.config/systemd/user');
  const verify = ['--user', '--man=no', 'verify', join(units, readdirSync(units)[0])];
  const analyze = (env) =>
    execa('systemd-analyze', verify, { all: true, env: { PATH: '/usr/bin:/bin', XDG_RUNTIME_DIR: user.home, ...env } });
  expect((await analyze()).all).toBe('');

  // At this level it prints the unit as it has understood it, with the command quoted for a shell.
  const { stdout: understood } = await analyze({ SYSTEMD_LOG_LEVEL: 'debug' });
  expect(understood).toContain(`Environment: PATH=${process.env.PATH}\n`);
  expect(understood).toContain(`ConditionPathExists: ${layoutOf().launcher} `);
  expect(understood).toMatch(/KillMode: process\n/);
  const words = await execa('/bin/sh', ['-c', `printf '%s\\n' ${/Command Line: (.*)/.exec(understood)[1]}`]);
  // Only when it starts the command does it turn $$ into $.
  expect(words.stdout.split('\n')).toEqual(
    ['/bin/sh', layoutOf().launcher, 'run', '--service', '--config', join(odd, 'etc/runner.toml')].map((word) =>
      word.split('$').join('$$'),
    ),
  );
});
