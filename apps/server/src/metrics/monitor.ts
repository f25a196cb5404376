import { bearerToken, type Services, sha256 } from '@holdpoint/api';
import type { FastifyInstance } from 'fastify';
import { followRequests } from '../log/follow-requests.ts';

/** Follows every request, and serves `/metrics` to whoever has the token. Without one, nothing is loaded or counted. */
export async function monitor(app: FastifyInstance, services: Services, token: string | undefined): Promise<void> {
  const metrics = token ? (await import('./metrics.ts')).createMetrics(services) : undefined;
  followRequests(app, metrics?.requests);

  app.get('/metrics', async (request, reply) => {
    reply.header('cache-control', 'no-store');
    if (!token || !metrics)
      return reply.code(404).send({ message: 'Metrics are off. Set HOLDPOINT_METRICS_TOKEN to turn them on.' });
    // By their hashes, so that the time which the comparison takes tells nothing.
    if (sha256(bearerToken(request.headers.authorization) ?? '') !== sha256(token)) {
      const message = 'Send HOLDPOINT_METRICS_TOKEN as a bearer token.';
      return reply.code(401).header('www-authenticate', 'Bearer realm="Holdpoint"').send({ message });
    }
    return reply.type(metrics.contentType).send(await metrics.scrape());
  });
}
