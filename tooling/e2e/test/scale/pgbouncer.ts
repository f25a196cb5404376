import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { connect } from 'node:net';
import { join } from 'node:path';
import { freePort } from '../free-port.ts';
import { account, makeFolder, readDeployed, startDaemon } from './daemon.ts';

/** PgBouncer with deploy/pgbouncer.ini, in front of `host`. */
export async function startPgBouncer(host, changes = {}) {
  const [folder, port] = await Promise.all([makeFolder(), freePort()]);
  const [file, users] = [join(folder.path, 'pgbouncer.ini'), join(folder.path, 'userlist.txt')];
  const configure = async (target) =>
    writeFile(
      file,
      await readDeployed('pgbouncer.ini', {
        'port=5432': `port=${target.port}`,
        6432: port,
        '/var/run/postgresql': folder.path,
        '/etc/pgbouncer/userlist.txt': users,
        ...changes,
      }),
    );
  const [{ rolpassword }] = await host.admin`select rolpassword from pg_authid where rolname = 'holdpoint'`;
  await Promise.all([configure(host), writeFile(users, `"holdpoint" "${rolpassword}"\n`)]);
  const isOpen = () => once(connect(port, '127.0.0.1').end().resume(), 'connect');
  const daemon = await startDaemon('pgbouncer', [file], isOpen, account);
  return {
    port,
    /** As an operator does after a promotion: edit the file, and reload. */
    async pointAt(target) {
      await configure(target);
      process.kill(daemon.pid, 'SIGHUP');
    },
    async [Symbol.asyncDispose]() {
      await daemon.stop('SIGKILL');
      await folder[Symbol.asyncDispose]();
    },
  };
}
