import { randomUUID } from 'node:crypto';
import { initTRPC } from '@trpc/server';
import type { FastifyRequest } from 'fastify';
import type { z } from 'zod';
import { bearerOf, type Peer, workerOf } from './peer.ts';
import * as wire from './wire.ts';

/** Makes a route's handler from its check of the caller, its schema and its answer. */
type Handle = <Input>(
  identify: (request: FastifyRequest) => number,
  schema: z.ZodType<Input>,
  answer: (input: Input, boardId: number) => object,
) => (request: FastifyRequest) => unknown;

const inputOf = (request: FastifyRequest) => request.body ?? request.query;

export const bareFastify = inMemory((identify, schema, answer) => (request) => {
  const boardId = identify(request);
  return answer(schema.parse(inputOf(request)), boardId);
});

const trpc = initTRPC.context<{ request: FastifyRequest }>().create({ isDev: false });

export const fastifyWithTrpc = inMemory((identify, schema, answer) => {
  const handle = trpc.procedure
    .use(({ ctx, next }) => next({ ctx: { boardId: identify(ctx.request) } }))
    .input(schema as z.ZodType)
    .mutation(({ ctx, input }) => answer(input as never, ctx.boardId));
  const router = trpc.router({ handle });
  return (request) => router.createCaller({ request }).handle(inputOf(request));
});

/** The ceiling: credentials are hashed and looked up in memory, input is checked, and nothing is kept. */
function inMemory(handle: Handle): Peer {
  return async (app, { workers, token }) => {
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
}
