import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { borrowCluster } from '@holdpoint/store/cluster';
import { connectBehind, createBoard, PASSWORD, signIn } from '@holdpoint/test-kit';
import { execa } from 'execa';
import { Pool } from 'undici';

const COMMAND = fileURLToPath(new URL('../../../apps/server/dist/main.js', import.meta.url));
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
export async function startProduct() {
  const folder = await mkdtemp(join(tmpdir(), 'holdpoint-bench-'));
  const data = join(folder, 'data');
  const server = execa(process.execPath, [COMMAND, 'start', '--data', data, '--port', '0'], {
    env,
    stderr: 'inherit',
    reject: false,
  });
  const url = await new Promise<string>((resolve, reject) => {
    server.stdout.on('data', (text) => {
      const address = /running at (\S+)/.exec(String(text))?.[1];
      if (address) resolve(address);
    });
    server.then(() => reject(new Error('The server did not start.')));
  });
  const cluster = await borrowCluster(data, { say: console.log });
  if (typeof cluster.connection === 'string') throw new Error('The private cluster has a socket, not a URL.');
  const sql = connectBehind(cluster.connection);

  async function addPerson(username: string, ...flags: string[]) {
    const email = `${username}@example.com`;
    const person = ['--email', email, '--username', username, ...flags, '--password-stdin'];
    await execa(process.execPath, [COMMAND, 'user', 'add', ...person, '--data', data], { env, input: PASSWORD });
    const added = await signIn(url, email);
    await added.api.account.acceptTerms.mutate({});
    return added;
  }
  const owner = await addPerson('bench', '--admin');
  // The load shares the machine with the server, and fetch would cost more than what it measures.
  const pool = new Pool(url);

  return {
    url,
    sql,
    owner,
    addPerson,
    addBoard: () => createBoard({ url, folder }, owner),
    /** GET without a body, POST with one. Anything but success ends the benchmark. */
    async call<Answer>(path: string, headers: Record<string, string>, body?: object): Promise<Answer> {
      const response = await pool.request({
        path,
        method: body ? 'POST' : 'GET',
        headers: { ...headers, 'content-type': 'application/json' },
        body: body ? JSON.stringify(body) : null,
      });
      const answer = (await response.body.json()) as Answer & { _res?: string };
      if (response.statusCode !== 200 || answer._res === 'err') throw new Error(`${path}: ${JSON.stringify(answer)}`);
      return answer;
    },
    async [Symbol.asyncDispose]() {
      await Promise.all([pool.close(), sql.end()]);
      await cluster.stop();
      server.kill();
      await server;
      await rm(folder, { recursive: true, force: true });
    },
  };
}
