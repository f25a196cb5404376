import { parseJsonObject, type Services } from '@holdpoint/api';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { actionRoute } from './action-route.ts';
import { discoveryRoutes } from './discovery/routes.ts';
import { answerError } from './envelope.ts';
import { pairingRoute } from './pairing-route.ts';

/** Serves the agents' protocol, at the URLs that existing agents know. */
export async function agentApi(app: FastifyInstance, { services }: { services: Services }): Promise<void> {
  app.addHook('onRequest', async (request, reply) => {
    // A body is JSON whatever it is labelled as: models often forget the header.
    delete request.headers['content-type'];
    reply.header('cache-control', 'no-store').header('x-content-type-options', 'nosniff');
  });
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'buffer' }, async (_request: FastifyRequest, body: Buffer) =>
    parseJsonObject(body),
  );
  app.setErrorHandler(answerError);

  actionRoute(app, services);
  pairingRoute(app, services);
  discoveryRoutes(app, services);
}
