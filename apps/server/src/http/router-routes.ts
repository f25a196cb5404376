import { type AppRouter, appRouter, explain } from '@holdpoint/api';
import { type FastifyTRPCPluginOptions, fastifyTRPCPlugin } from '@trpc/server/adapters/fastify';
import type { FastifyInstance } from 'fastify';
import { liveRoute, type OnError } from './live-route.ts';
import { type PersonRoutes, personContext } from './person-context.ts';
import { answerPlainCalls } from './plain-calls.ts';
import { guardRouter, retryAfter } from './router-door.ts';

/** Or nginx would hold a streamed answer back until it is whole. */
const UNBUFFERED = { 'x-accel-buffering': 'no' };

/** Serves the router to people and their scripts. */
export async function routerRoutes(app: FastifyInstance, options: PersonRoutes) {
  const onError: OnError = ({ error, path, req }) => {
    const { code } = explain(error);
    const isFault =
      code === 'INTERNAL_SERVER_ERROR' || (code === 'SERVICE_UNAVAILABLE' && !options.services.closing.aborted);
    if (isFault) req.log.error({ err: error, path }, 'A procedure failed.');
  };
  const trpcOptions: FastifyTRPCPluginOptions<AppRouter>['trpcOptions'] = {
    router: appRouter,
    // tRPC streams a mutation's answer only as a batch. With one call in each, a request is still one call's work.
    maxBatchSize: 1,
    maxBodySize: app.initialConfig.bodyLimit,
    createContext: ({ req, res }) => personContext(options, req, res),
    responseMeta: ({ type, eagerGeneration, errors: [error] }) =>
      type === 'subscription'
        ? {}
        : {
            headers: new Headers({
              'cache-control': 'no-store',
              ...(eagerGeneration && UNBUFFERED),
              ...(error && retryAfter(error)),
            }),
          },
    onError,
  };
  guardRouter(app);
  liveRoute(app, options, onError);
  answerPlainCalls(app, options, onError);
  await app.register(fastifyTRPCPlugin, { trpcOptions });
}
