import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { obtainPrograms } from '@holdpoint/store/cluster';
import { connectBehind } from '@holdpoint/test-kit';
import { execa } from 'execa';
import { vi } from 'vitest';
import { freePort } from '../free-port.ts';
import { account, makeFolder, startDaemon } from './daemon.ts';

const cache = fileURLToPath(new URL('../../../../.cache', import.meta.url));
const bin = await obtainPrograms(cache, { account, say: console.error });
const run = (program, args) => execa(join(bin, program), args, { ...account, cwd: '/' });

export const urlOf = (hosts, database = 'holdpoint') =>
  `postgres://holdpoint:pass@${hosts.map(({ port }) => `127.0.0.1:${port}`).join(',')}/${database}`;

/** PostgreSQL on a TCP port, with a database `holdpoint` that an ordinary role owns. `sql` is the superuser's. */
export async function startPrimary() {
  const host = await startHost((data) =>
    run('initdb', ['--no-sync', '--no-locale', '--encoding=UTF8', '--auth=trust', '--username=postgres', data]),
  );
  await host.admin`create role holdpoint login password 'pass'`;
  await host.admin`create database holdpoint owner holdpoint`;
  return host;
}

/** A streaming replica. */
export function startStandby(primary, port) {
  const source = ['--host=127.0.0.1', `--port=${primary.port}`, '--username=postgres'];
  return startHost(
    (data) =>
      run('pg_basebackup', [...source, '--no-sync', '--checkpoint=fast', '--write-recovery-conf', `--pgdata=${data}`]),
    port,
  );
}

async function startHost(create, chosenPort) {
  const [folder, port] = await Promise.all([makeFolder(), chosenPort ?? freePort()]);
  const data = join(folder.path, 'data');
  await create(data);
  const connectTo = (database) => connectBehind({ host: '127.0.0.1', port, username: 'postgres', database });
  const [admin, sql] = [connectTo('postgres'), connectTo('holdpoint')];
  // Only processes die in these tests, never the machine, so nothing needs to reach the disk.
  const flags = ['-D', data, '-h', '127.0.0.1', '-p', `${port}`, '-k', '', '--fsync=off', '--shared_buffers=16MB'];
  const isReady = () => run('pg_isready', ['--host=127.0.0.1', `--port=${port}`, '--username=postgres']);
  const daemon = await startDaemon(join(bin, 'postgres'), flags, isReady, account);
  const crash = () => daemon.stop('SIGQUIT');
  async function set(name, value) {
    await admin.unsafe(`alter system set ${name} = '${value}'`);
    await admin`select pg_reload_conf()`;
  }
  return {
    port,
    admin,
    sql,
    crash,
    promote: () => admin`select pg_promote()`,
    set,
    /** From now on a commit waits for the standby. */
    async makeSynchronous() {
      await set('synchronous_standby_names', '*');
      await vi.waitUntil(
        async () => (await admin`select from pg_stat_replication where sync_state = 'sync'`).length,
        15_000,
      );
    },
    async [Symbol.asyncDispose]() {
      await Promise.all([admin.end({ timeout: 0 }), sql.end({ timeout: 0 }), crash()]);
      await folder[Symbol.asyncDispose]();
    },
  };
}
