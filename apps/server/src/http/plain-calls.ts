import { appRouter, type Context, call, hangUpSignal } from '@holdpoint/api';
import { type AnyTRPCProcedure, getTRPCErrorFromUnknown, getTRPCErrorShape } from '@trpc/server';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { OnError } from './live-route.ts';
import { type PersonRoutes, personContext } from './person-context.ts';
import { retryAfter } from './router-door.ts';

const { _config: config, procedures } = appRouter._def;
// It has them by their whole paths, though its type is nested.

const PROCEDURES = new Map(Object.entries(procedures as object as Record<string, AnyTRPCProcedure>));
// Its answer is a stream.
PROCEDURES.delete('ai.generate');
const METHODS = { query: 'GET', mutation: 'POST', subscription: undefined };

interface Route {
  Params: { path?: string };
  Querystring: Record<string, unknown>;
}

/**
 * Answers a well-formed call of one query or mutation, as tRPC's adapter would. That one makes a web request, a response
 * and streams for each, which more than doubles what a call costs the server. It still gets all that is streamed or odd.
 */
export function answerPlainCalls(app: FastifyInstance, options: PersonRoutes, onError: OnError): void {
  app.addHook<Route>('preHandler', async (request, reply) => {
    const { path = '' } = request.params;
    const procedure = PROCEDURES.get(path);
    const sent = procedure && METHODS[procedure._def.type] === request.method && readInput(request);
    if (!sent) return undefined;

    reply.header('cache-control', 'no-store');
    let ctx: Context | undefined;
    try {
      ctx = await personContext(options, request, reply);
      return reply.send({ result: { data: await call(ctx, procedure, sent.input, hangUpSignal(reply.raw)) } });
    } catch (cause) {
      const error = getTRPCErrorFromUnknown(cause);
      onError({ error, path, req: request });
      const shape = getTRPCErrorShape({ config, error, type: procedure._def.type, path, input: sent.input, ctx });
      return reply.code(shape.data.httpStatus).headers(retryAfter(error)).send({ error: shape });
    }
  });
}

function readInput({ method, headers, query, body }: FastifyRequest<Route>): { input: unknown } | undefined {
  if (query.batch !== undefined || headers['trpc-accept'] !== undefined) return undefined;
  if (method === 'POST' && headers['content-type'] !== 'application/json') return undefined;
  const text = (method === 'GET' ? query.input : body) ?? '';
  try {
    return typeof text === 'string' ? { input: text ? JSON.parse(text) : undefined } : undefined;
  } catch {
    return undefined;
  }
}
