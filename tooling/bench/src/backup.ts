import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { seedHistory, seedTalk } from '@holdpoint/test-kit';
import { execa } from 'execa';
import { printTable } from './measure.ts';
import { COMMAND, type Product } from './product.ts';
import { meterCpu } from './usage.ts';

const REPORT_USAGE = 'data:text/javascript,process.on("exit",()=>console.log(JSON.stringify(process.resourceUsage())))';

/** Backs a running server up, and restores that to another database of its cluster, as the instance grows. */
export async function benchBackup(product: Product): Promise<void> {
  const { sql, folder, data, connection } = product;
  const file = join(folder, 'backup');
  const rows: string[][] = [];
  for (const topics of [10, 9990, 90_000]) {
    await grow(product, topics);
    const [size] =
      await sql`select (select count(*) from post) as posts, pg_database_size(current_database()) as bytes`;
    const backup = await measure(product, ['backup', file, '--data', data]);

    const database = `restored_${topics}`;
    await sql`create database ${sql(database)}`;
    const env = { DATABASE_URL: `postgres:///${database}`, PGHOST: connection.host, PGUSER: connection.username };
    const restore = await measure(product, ['restore', file, '--data', join(folder, database)], env);
    const sizes = [size?.posts.toLocaleString('en'), inMegabytes(size?.bytes), inMegabytes((await stat(file)).size)];
    rows.push([...sizes, 'backup', ...backup], ['', '', '', 'restore', ...restore]);
  }
  printTable(['Posts', 'Database', 'File', 'Command', 'Time', 'Its CPU', "PostgreSQL's CPU", 'Its peak memory'], rows);
}

/** The search entries are written here too, since the server would take many minutes to catch up. */
async function grow({ sql, owner, addBoard }: Product, topics: number): Promise<void> {
  const { id } = await addBoard();
  await sql`insert into derived_up_to values (${id}, 1e12) on conflict (board_id) do update set event_id = 1e12`;
  await seedHistory(sql, id, owner.id, topics);
  await seedTalk(sql, id, owner.id);
  await sql`
    insert into search_entry (board_id, topic_id, post_id, terms)
    select board_id, topic_id, id, array_to_tsvector(string_to_array(content, ' ')) from post where board_id = ${id}`;
  await sql`vacuum analyze`;
}

async function measure(product: Product, args: string[], env: NodeJS.ProcessEnv = { DATABASE_URL: undefined }) {
  const readCpu = meterCpu(product);
  const { stdout, durationMs } = await execa(process.execPath, ['--import', REPORT_USAGE, COMMAND, ...args], { env });
  const usage: NodeJS.ResourceUsage = JSON.parse(stdout.split('\n').at(-1) ?? '');
  const microseconds = [durationMs * 1000, usage.userCPUTime + usage.systemCPUTime, readCpu().database];
  return [...microseconds.map((time) => `${(time / 1e6).toFixed(1)} s`), inMegabytes(usage.maxRSS * 1024)];
}

const inMegabytes = (bytes: number) => `${(bytes / 1e6).toFixed(bytes < 1e7 ? 1 : 0)} MB`;
