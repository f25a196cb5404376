import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, vi } from 'vitest';
import { programOf, toolchains } from '../src/runner/sandbox/toolchains.ts';
import { test, write } from './user-account.ts';

const within = (home, paths) => paths.filter((path) => path.startsWith(home));

test.for(['.local/bin', '.local/bin/', '.local/share/../bin', 'bin/', 'linked/bin'])(
  'with ~/%s on the PATH, nothing of the home folder is shown',
  (folder, { user }) => {
    for (const name of ['.local/bin', '.local/share']) mkdirSync(join(user.home, name), { recursive: true });
    symlinkSync('.local', join(user.home, 'linked'));
    vi.stubEnv('PATH', `${user.home}/${folder}`);
    expect(within(user.home, toolchains())).toEqual([]);
  },
);

test('a program in a home folder that is a link brings only itself', ({ user }) => {
  const [program, link] = [join(user.home, 'disk/.local/bin/agent'), join(user.home, 'link')];
  write(program, '', 0o755);
  symlinkSync('disk', link);
  vi.stubEnv('HOME', link);
  vi.stubEnv('PATH', join(link, '.local/bin'));
  expect(programOf('agent --acp').needs).toEqual([program]);
});

test('a toolchain in the home folder is shown with its libraries', ({ user }) => {
  vi.stubEnv('PATH', `${user.home}/.nvm/v22/bin/`);
  expect(toolchains()).toEqual(expect.arrayContaining(['bin', 'lib'].map((name) => `${user.home}/.nvm/v22/${name}`)));
});
