import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { borrowCluster } from '@holdpoint/store/cluster';
import { connectBehind, createBoard, PASSWORD, signIn } from '@holdpoint/test-kit';
import { execa } from 'execa';
import { connectLoad } from './load.ts';
import { parentOf } from './usage.ts';

export const COMMAND = fileURLToPath(new URL('../../../apps/server/dist/main.js', import.meta.url));
/** Quotas are still counted, and never run out. */
const NO_LIMIT = '1000000';
const env = {
  DATABASE_URL: undefined,
  HOLDPOINT_URL: undefined,
  HOLDPOINT_AGENT_READS_PER_HOUR: NO_LIMIT,
  HOLDPOINT_AGENT_REQUESTS_PER_DAY: NO_LIMIT,
  HOLDPOINT_AGENT_BUILDS_PER_DAY: NO_LIMIT,
  HOLDPOINT_AGENT_OPEN_REQUESTS: NO_LIMIT,
  HOLDPOINT_AGENT_OPEN_BUILDS: NO_LIMIT,
};

export type Product = Awaited<ReturnType<typeof startProduct>>;

/** The built `holdpoint start` in a process of its own, with its private cluster and, but for agents' limits, default settings. */
export async function startServer(data: string, command = COMMAND) {
  const nodeFlags = process.env.BENCH_NODE_FLAGS?.split(' ') ?? [];
  const server = execa(process.execPath, [...nodeFlags, command, 'start', '--data', data, '--port', '0'], {
    env,
    stderr: 'inherit',
    // Writing a profile can take longer than execa would wait.
    forceKillAfterDelay: false,
    reject: false,
  });
  const url = await new Promise<string>((resolve, reject) => {
    server.stdout.on('data', (text) => {
      const address = /running at (\S+)/.exec(String(text))?.[1];
      if (address) resolve(address);
    });
    server.then(() => reject(new Error('The server did not start.')));
  });
  return {
    url,
    pid: Number(server.pid),
    async stop() {
      server.kill();
      await server;
    },
  };
}

/** A server on a new data folder, with an administrator. */
export async function startProduct() {
  const folder = await mkdtemp(join(tmpdir(), 'holdpoint-bench-'));
  const data = join(folder, 'data');
  const { url, pid, stop } = await startServer(data);
  const cluster = await borrowCluster(data, { say: console.log });
  const sql = connectBehind(cluster.connection);
  const [backend] = await sql`select pg_backend_pid() as pid`;

  async function addPerson(username: string, ...flags: string[]) {
    const email = `${username}@example.com`;
    const person = ['--email', email, '--username', username, ...flags, '--password-stdin'];
    await execa(process.execPath, [COMMAND, 'user', 'add', ...person, '--data', data], { env, input: PASSWORD });
    const added = await signIn(url, email);
    await added.api.account.acceptTerms.mutate({});
    return added;
  }
  const owner = await addPerson('bench', '--admin');
  const load = connectLoad(url);

  return {
    url,
    pid,
    folder,
    data,
    postmasterPid: parentOf(backend?.pid),
    connection: cluster.connection,
    sql,
    owner,
    addPerson,
    addBoard: () => createBoard({ url, folder }, owner),
    call: load.call,
    async [Symbol.asyncDispose]() {
      await Promise.all([load.close(), sql.end()]);
      await cluster.stop();
      await stop();
      await rm(folder, { recursive: true, force: true });
    },
  };
}
