import { cp, mkdir, writeFile } from 'node:fs/promises';
import { devNull } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import staticFiles from '@fastify/static';
import { OperatorError } from '@holdpoint/store';
import { execa } from 'execa';
import { fastify } from 'fastify';
import { listen } from '../http/listen.ts';

/** The build puts it beside the bundle. */
const SOURCE = fileURLToPath(new URL('./sample-shop/', import.meta.url));

export type SampleShop = Awaited<ReturnType<typeof openSampleShop>>;

/** A repository with one commit, and a web server for what is deployed from it. */
export async function openSampleShop(folder: string) {
  const [checkout, remote, site] = [join(folder, 'checkout'), join(folder, 'bakery/shop.git'), join(folder, 'site')];
  await cp(SOURCE, checkout, { recursive: true });
  await git(checkout, 'init', '--initial-branch=main', '--object-format=sha1');
  await git(checkout, 'add', '.');
  await git(
    checkout,
    '-c',
    'user.name=Holdpoint demo',
    '-c',
    'user.email=demo@holdpoint.invalid',
    'commit',
    '-m',
    'Open the shop',
  );
  await mkdir(remote, { recursive: true });
  await git(checkout, 'clone', '--bare', '.', remote);

  await cp(join(checkout, 'public'), site, { recursive: true });
  await writeFile(join(site, 'commit.txt'), await git(checkout, 'rev-parse', 'HEAD'));
  const app = fastify({ forceCloseConnections: true }).register(staticFiles, { root: site });
  return { checkout, remote, site, url: await listen(app, '127.0.0.1', 0), [Symbol.asyncDispose]: () => app.close() };
}

/** With none of the user's settings, which may ask for a signature or run a hook. */
async function git(cwd: string, ...args: string[]): Promise<string> {
  const env = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: devNull, GIT_CONFIG_NOSYSTEM: '1' };
  const { stdout } = await execa('git', args, { cwd, env, extendEnv: false }).catch((error) => {
    throw error.code === 'ENOENT' ? new OperatorError('The demo needs Git: install it, and try again.') : error;
  });
  return stdout;
}
