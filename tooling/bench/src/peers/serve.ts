import { getOneMessage, sendMessage } from 'execa';
import { fastify } from 'fastify';
import { graphileWorker } from './graphile-worker.ts';
import { handWritten } from './hand-written.ts';
import { bareFastify } from './no-database.ts';
import type { Setting } from './peer.ts';
import { pgBoss } from './pg-boss.ts';

// The process of one peer.

const PEERS = { pgBoss, handWritten, graphileWorker, bareFastify };
export type PeerName = keyof typeof PEERS;

const app = fastify();
const { queue, tally } = await PEERS[process.argv[2] as PeerName](app, (await getOneMessage()) as Setting);
app.post<{ Body: { boardIds: number[]; each: number } }>('/bench/queue', async ({ body }) => {
  await queue?.(body.boardIds, body.each);
  return {};
});
app.get('/bench/tally', tally);
await sendMessage(await app.listen({ host: '127.0.0.1', port: 0 }));
