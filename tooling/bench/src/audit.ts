import { join } from 'node:path';
import { openStore } from '@holdpoint/store';
import { startCluster } from '@holdpoint/store/cluster';
import { connectBehind } from '@holdpoint/test-kit';
import { execa } from 'execa';
import { printTable } from './measure.ts';
import { COMMAND, type Product } from './product.ts';
import { megabytes, meterCpu, parentOf } from './usage.ts';

/** Sealing and verifying, each as a whole command, on a database with no server that would seal first. */
export async function benchAudit({ folder }: Pick<Product, 'folder'>): Promise<void> {
  const data = join(folder, 'audit');
  const cluster = await startCluster(data, { say: console.log });
  await (await openStore(cluster.connection, console)).close();
  const sql = connectBehind(cluster.connection);
  const [backend] = await sql`select pg_backend_pid() as pid`;
  const postmasterPid = parentOf(backend?.pid);

  async function run(command: string): Promise<string[]> {
    const [start, cpu] = [performance.now(), meterCpu({ pid: process.pid, postmasterPid })];
    const child = execa(process.execPath, [COMMAND, 'audit', command, '--data', data], {
      env: { DATABASE_URL: undefined },
    });
    let peak = 0;
    const watch = setInterval(() => {
      peak = Math.max(peak, megabytes(Number(child.pid)));
    }, 200);
    await child.finally(() => clearInterval(watch));
    const { load, database } = cpu();
    const seconds = [(performance.now() - start) / 1000, load / 1e6, database / 1e6];
    return [...seconds.map((value) => `${value.toFixed(1)} s`), `${peak.toFixed(0)} MB`];
  }

  const rows = [];
  for (const count of [1, 200_000, 1_000_000]) {
    await sql`truncate audit_event, audit_seal`;
    await sql`
      insert into audit_event (board_id, topic_id, action, actor, detail)
      select 1, n / 20, 'task.finished', '{"kind": "worker", "id": "w_0123456789abcdef0123", "name": "build-box"}',
        jsonb_build_object('taskId', n, 'postId', n, 'kind', 'build_result', 'resultStatus', 'success', 'commitSha', md5(n::text))
      from generate_series(1, ${count}::int) as n`;
    for (const command of ['seal', 'verify']) rows.push([command, count.toLocaleString('en'), ...(await run(command))]);
  }
  printTable(['holdpoint audit', 'Events', 'Time', 'CPU, command', 'CPU, PostgreSQL', 'Peak memory'], rows);
  const [size] =
    await sql`select pg_total_relation_size('audit_seal') as seals, pg_total_relation_size('audit_event') as events`;
  console.log(
    `The seals take ${(size?.seals / 1e6).toFixed(0)} MB, and their events ${(size?.events / 1e6).toFixed(0)} MB.\n`,
  );
  await sql.end();
  await cluster.stop();
}
