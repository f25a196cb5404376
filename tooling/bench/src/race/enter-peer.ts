import { randomBytes } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import { connectBehind } from '@holdpoint/test-kit';
import { execaNode } from 'execa';
import { connectLoad } from '../load.ts';
import type { Setting } from '../peers/peer.ts';
import type { PeerName } from '../peers/serve.ts';
import type { Product } from '../product.ts';
import { type Contender, type Crew, headersOf, newWorkers } from './contender.ts';

const SERVE = fileURLToPath(new URL('../peers/serve.ts', import.meta.url));

export const NAMES: Record<PeerName, string> = {
  pgBoss: 'pg-boss',
  handWritten: 'A hand-written statement',
  graphileWorker: 'Graphile Worker',
  bareFastify: 'No database: Fastify and zod',
};

/** The best in `pnpm bench pools`. */
const poolSizeOf = (peer: PeerName) => (peer === 'handWritten' ? 4 : 8);

/** A peer in a process of its own, with a database of its own in the product's cluster. */
export async function enterPeer(
  product: Product,
  peer: PeerName,
  crew: Crew,
  poolSize = poolSizeOf(peer),
): Promise<Contender & AsyncDisposable> {
  const connection = { ...product.connection, database: `peer_${randomBytes(4).toString('hex')}` };
  await product.sql`create database ${product.sql(connection.database)}`;
  const boardIds = Array.from({ length: crew.boards }, (_, index) => index + 1);
  const workers = newWorkers(boardIds, crew.workers);
  const token = `hp_${randomBytes(32).toString('base64url')}`;
  const setting: Setting = { connection, poolSize, workers, token };

  const server = execaNode(SERVE, [peer], { ipcInput: setting, stderr: 'inherit', reject: false });
  const { call, close } = connectLoad(String(await server.getOneMessage()));
  const sql = connectBehind(connection);
  return {
    name: NAMES[peer],
    pid: Number(server.pid),
    postmasterPid: product.postmasterPid,
    call,
    boardIds,
    workers: workers.map(headersOf),
    bearer: { authorization: `Bearer ${token}` },
    queue: (each) => call('/bench/queue', {}, { boardIds, each }),
    tally: () => call('/bench/tally', {}),
    async settle() {
      const tables = await sql`select relid::regclass as name from pg_stat_user_tables`;
      if (tables.length > 0) await sql.unsafe(`vacuum analyze ${tables.map(({ name }) => name)}`);
      await sql`checkpoint`;
    },
    async [Symbol.asyncDispose]() {
      await Promise.all([close(), sql.end()]);
      server.kill();
      await server;
    },
  };
}
