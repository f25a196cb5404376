// Stores a sample instance of a release, which every later one must open: pnpm store-instance VERSION [DIST]
// DIST is that release's apps/server/dist, if it is not this checkout's.
import { chmod, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { borrowCluster } from '@holdpoint/store/cluster';
import { connectBehind, PASSWORD, signIn } from '@holdpoint/test-kit';
import { execa } from 'execa';
import { fillInstance, sha256 } from './sample-instance.ts';

const OWN_DIST = resolve(import.meta.dirname, '../../../../apps/server/dist');
const [version, dist = OWN_DIST] = process.argv.slice(2);
if (!/^\d+\.\d+\.\d+$/.test(version)) throw new Error('Name the release, as in: pnpm store-instance 1.2.3');
const stored = join(import.meta.dirname, 'instances', version);

const folder = await mkdtemp(join(tmpdir(), 'holdpoint-'));
const data = join(folder, 'data');
const env = { PATH: process.env.PATH, HOME: folder, HOLDPOINT_TRUST_PROXY: '127.0.0.1' };
const holdpoint = (from, args, options) =>
  execa(process.execPath, [join(from, 'main.js'), ...args, '--data', data], { env, extendEnv: false, ...options });

const person = ['--email', 'owner@example.com', '--username', 'owner', '--admin', '--password-stdin'];
await holdpoint(dist, ['user', 'add', ...person], { input: PASSWORD });
const server = holdpoint(dist, ['start', '--port', '0'], { stderr: 'inherit', reject: false });
try {
  const url = await addressOf(server);
  const owner = await signIn(url, 'owner@example.com');
  await owner.api.account.acceptTerms.mutate({});
  const known = await fillInstance({ url, folder }, owner);
  await dropBundledWorker();
  await holdpoint(OWN_DIST, ['backup', `${stored}.backup`]);
  await chmod(`${stored}.backup`, 0o644);

  const migrations = {};
  for (const name of await readdir(join(dist, 'migrations'))) {
    migrations[name] = sha256(await readFile(join(dist, 'migrations', name)));
  }
  await writeFile(`${stored}.json`, `${JSON.stringify({ ...known, migrations }, null, 2)}\n`);
  await execa('biome', ['format', '--write', `${stored}.json`], { preferLocal: true });
  console.log(`Wrote ${stored}.backup and ${stored}.json; its build ${known.project.build.status}.`);
} finally {
  server.kill();
  await server;
  await rm(folder, { recursive: true, force: true });
}

function addressOf(child) {
  return new Promise((report, fail) => {
    child.stdout.on('data', (text) => /running at \S+/.test(text) && report(/running at (\S+)/.exec(text)[1]));
    child.then(() => fail(new Error('The server did not start.')));
  });
}

/** It would be nearly all of the file, and a starting server offers its own again. */
async function dropBundledWorker() {
  const cluster = await borrowCluster(data, { say: console.log });
  const sql = connectBehind(cluster.connection);
  await sql`delete from node_release where not is_published`.finally(() => sql.end().finally(cluster.stop));
}
