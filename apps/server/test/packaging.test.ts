import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { addUser, CLEAN_ENV, ROOT, scratch, signIn, startServer } from './command.ts';

// npm 12 refuses Git URLs unless told otherwise, and may reach its registry only with the developer's authorities.
const env = { ...CLEAN_ENV, npm_config_allow_git: 'all', NODE_EXTRA_CA_CERTS: process.env.NODE_EXTRA_CA_CERTS };
const npm = (args, cwd) => execa('npm', args, { cwd, extendEnv: false, env });

async function expectWorkingInstall(source, folder) {
  await npm(['install', '--global', '--install-links', '--prefix', folder, source], folder);
  const options = { command: [join(folder, 'bin/holdpoint')], cwd: folder };
  const dataDir = join(folder, 'data');
  const { url } = await startServer(dataDir, options);

  const page = await (await fetch(url, { headers: { accept: 'text/html' } })).text();
  const script = await fetch(url + /<script type="module"[^>]* src="([^"]+)"/.exec(page)[1]);
  expect([script.status, script.headers.get('content-type')]).toEqual([200, expect.stringContaining('javascript')]);
  await script.arrayBuffer();
  await addUser(dataDir, 'ada', options);
  expect((await signIn(url, 'ada')).user.email).toBe('ada@example.com');
}

test('the tarball serves the app from outside the checkout', async () => {
  const folder = scratch();
  // No scripts: they would build again under the feet of the other tests.
  const { stdout } = await npm(['pack', '--ignore-scripts', '--pack-destination', folder], ROOT);
  await expectWorkingInstall(join(folder, stdout.split('\n').at(-1)), folder);
});

test('the last commit, installed from a Git URL, builds itself and serves the app', { timeout: 300_000 }, async () => {
  await expectWorkingInstall(`git+${pathToFileURL(ROOT)}`, scratch());
});
