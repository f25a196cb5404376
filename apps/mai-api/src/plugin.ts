import {
  type Caller,
  contextOf,
  hangUpSignal,
  identifyWorker,
  LIMITS,
  readBodiesAsJson,
  recallWorker,
  refuseWorker,
  type Services,
} from '@holdpoint/api';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { nodeArchiveRoute } from './node-archive.ts';
import { toRefusal } from './refusals.ts';
import { endpoints } from './router.ts';
import { unwrap } from './trpc.ts';

/** Serves the worker protocol. Register it under the prefix `/mai`. */
export async function maiApi(app: FastifyInstance, { services }: { services: Services }): Promise<void> {
  const identify = ({ headers }: FastifyRequest) => identifyWorker(services.store, headers);

  async function admit(request: FastifyRequest): Promise<Caller> {
    const caller = await identify(request);
    return caller.kind === 'worker' ? caller : refuseWorker();
  }

  app.decorateRequest('caller');
  app.decorateRequest('isRecalled', false);
  readBodiesAsJson(app);
  app.setErrorHandler(answerError);
  // A route, not a handler for what is not found: the web app's own catch-all would come before that.
  app.all('/*', (_request, reply) =>
    reply.code(404).send({
      _res: 'err',
      code: 'invalid_request',
      message: 'No endpoint has this method and path. /mai/openapi.json lists them.',
    }),
  );

  // Few ever ask for the document, so its generator is loaded on demand.
  let document: Promise<object> | undefined;
  app.get(
    '/openapi.json',
    () => (document ??= import('./openapi.ts').then(({ openApiDocument }) => openApiDocument())),
  );

  nodeArchiveRoute(app, services);

  for (const { route, answer } of Object.values(endpoints).map(unwrap)) {
    const { method, path, protect = true } = route;
    app.route({
      method,
      url: path,
      bodyLimit: LIMITS.bodyBytes,
      // Credentials are the first rule, so they are checked before the body is read.
      async onRequest(request) {
        if (!protect) return request.setDecorator('caller', { kind: 'anonymous' });
        // Every POST is a command, and a command admits the worker itself, in its own commit.
        const recalled = method === 'POST' ? recallWorker(services.store, request.headers) : undefined;
        request.setDecorator('isRecalled', recalled !== undefined);
        request.setDecorator('caller', recalled ?? (await admit(request)));
      },
      // What is refused before it is a command must still be refused for its credentials first.
      async errorHandler(error, request) {
        if (request.getDecorator('isRecalled')) await admit(request);
        throw error;
      },
      handler(request, reply) {
        const caller = request.getDecorator<Caller>('caller');
        const api = contextOf(services, request, caller, () => identify(request));
        return answer(
          { api, hangUpSignal: () => hangUpSignal(reply.raw) },
          method === 'GET' ? request.query : (request.body ?? {}),
        );
      },
    });
  }
}

function answerError(error: unknown, request: FastifyRequest, reply: FastifyReply) {
  const refusal = toRefusal(error);
  if (refusal) return reply.code(200).send(refusal);
  request.log.error({ err: error }, 'Could not answer a worker.');
  return reply
    .code(503)
    .header('retry-after', 2)
    .send({
      _res: 'err',
      code: 'unavailable',
      message: `The server cannot work just now. Send the same request again. Request id: ${request.id}`,
    });
}
