import { randomUUID } from 'node:crypto';
import type { FastifyRequest } from 'fastify';
import type { z } from 'zod';
import { bearerOf, type Peer, workerOf } from './peer.ts';
import * as wire from './wire.ts';

function handle<Input>(
  identify: (request: FastifyRequest) => number,
  schema: z.ZodType<Input>,
  answer: (input: Input, boardId: number) => object,
) {
  return (request: FastifyRequest) => {
    const boardId = identify(request);
    return answer(schema.parse(request.body ?? request.query), boardId);
  };
}

/** The ceiling: credentials are hashed and looked up in memory, input is checked, and nothing is kept. */
export const bareFastify: Peer = async (app, { workers, token }) => {
  const known = new Map(workers.map(({ id, boardId, secret }) => [id, { boardId, hash: wire.sha256(secret) }]));
  const tokenSha256 = wire.sha256(token);
  const projects = Array.from({ length: 10 }, (_, id) => ({
    id,
    title: `Device ${id}`,
    status: 'draft',
    revision: 1,
  }));
  let [claims, steps] = [0, 0];

  function asWorker(request: FastifyRequest): number {
    const { workerId, secretSha256 } = workerOf(request);
    const worker = known.get(workerId);
    return worker?.hash === secretSha256 ? worker.boardId : wire.refuse();
  }
  const asBearer = (request: FastifyRequest) => (bearerOf(request) === tokenSha256 ? 1 : wire.refuse());

  function claim({ lease_seconds }: wire.ClaimInput, boardId: number) {
    const [id, leaseUntil] = [++claims, new Date(Date.now() + lease_seconds * 1000)];
    return wire.claimAnswer([{ id, boardId, topicId: id, leaseUntil, claimToken: randomUUID(), attempt: 1 }]);
  }
  const post = () => wire.postAnswer(++steps);
  const open = () => wire.topicAnswer(++steps);
  function list({ limit }: { limit: number }) {
    steps++;
    return { status: 'ok', data: { items: projects.slice(0, limit), next_cursor: null } };
  }

  app.post('/mai/task/claim', handle(asWorker, wire.claimInput, claim));
  app.post('/mai/post', handle(asWorker, wire.postInput, post));
  app.post('/trpc/topic.create', handle(asBearer, wire.topicInput, open));
  app.get('/agent_api.php', handle(asBearer, wire.listInput, list));
  return { tally: async () => ({ steps }) };
};
