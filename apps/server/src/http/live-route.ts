import { once } from 'node:events';
import type { ServerResponse } from 'node:http';
import { appRouter, createCaller, hangUpSignal } from '@holdpoint/api';
import { getTRPCErrorFromUnknown, getTRPCErrorShape, type TRPCError } from '@trpc/server';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { type PersonRoutes, personContext } from './person-context.ts';

const PATH = 'live.changes';
const HEADERS = {
  'content-type': 'text/event-stream',
  'cache-control': 'no-cache, no-transform',
  'x-accel-buffering': 'no',
};

export type OnError = (failure: { error: TRPCError; path: string | undefined; req: FastifyRequest }) => void;

const event = (name: string, data = '') => `event: ${name}\ndata: ${data}\n\n`;

/**
 * Serves the stream that every open browser holds, in the events of tRPC's own adapter. That one passes each event
 * through a chain of web streams, which costs an idle reader several times the memory and processor time.
 */
export function liveRoute(app: FastifyInstance, options: PersonRoutes, onError: OnError): void {
  const config = appRouter._def._config;
  const open = new Set<ServerResponse>();
  const pings = setInterval(() => {
    for (const response of open) if (!response.writableNeedDrain) response.write(event('ping'));
  }, config.sse?.ping?.intervalMs).unref();
  app.addHook('onClose', async () => clearInterval(pings));

  app.get(`/${PATH}`, { exposeHeadRoute: false }, async (request, reply) => {
    const response = reply.raw;
    const signal = hangUpSignal(response);
    // A failure to tell who is calling is an event too: a browser does not come back after an HTTP error.
    const context = personContext(options, request, reply);
    const ctx = await context.catch(() => undefined);
    reply.headers(HEADERS).hijack();
    response.writeHead(200, reply.getHeaders() as Record<string, string>);
    response.write(event('connected', JSON.stringify(config.sse?.client)));
    open.add(response);
    try {
      for await (const change of await createCaller(await context, { signal }).live.changes())
        if (!response.write(`data: ${JSON.stringify(change)}\n\n`)) await once(response, 'drain', { signal });
      response.end(event('return'));
    } catch (cause) {
      if (signal.aborted) return;
      const error = getTRPCErrorFromUnknown(cause);
      onError({ error, path: PATH, req: request });
      const shape = getTRPCErrorShape({ config, error, type: 'subscription', path: PATH, input: undefined, ctx });
      response.end(event('serialized-error', JSON.stringify(shape)));
    } finally {
      open.delete(response);
    }
  });
}
