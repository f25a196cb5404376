import { readBodiesAsJson, type Services } from '@holdpoint/api';
import type { FastifyInstance } from 'fastify';
import { actionRoute } from './action-route.ts';
import { discoveryRoutes } from './discovery/routes.ts';
import { answerError } from './envelope.ts';
import { pairingRoute } from './pairing-route.ts';

/** Serves the agents' protocol, at the URLs that existing agents know. */
export async function agentApi(app: FastifyInstance, { services }: { services: Services }): Promise<void> {
  app.addHook('onRequest', async (_request, reply) => {
    reply.header('cache-control', 'no-store').header('x-content-type-options', 'nosniff');
  });
  readBodiesAsJson(app);
  app.setErrorHandler(answerError);

  actionRoute(app, services);
  pairingRoute(app, services);
  discoveryRoutes(app, services);
}
