import { REQUEST_ID_HEADER } from '@holdpoint/api';
import type { FastifyInstance } from 'fastify';
import type { RequestMetrics } from '../metrics/request-metrics.ts';
import { routeName } from './route-name.ts';

/** nginx's number for a caller that went away before it was answered. */
const HUNG_UP = 499;

/** Names each request in its answer. Only for metrics, or for the access log at `debug`, does it wait for the end. */
export function followRequests(app: FastifyInstance, metrics: RequestMetrics | undefined): void {
  const isLogged = ['debug', 'trace'].includes(app.log.level);
  app.addHook('onRequest', (request, reply, done) => {
    reply.header(REQUEST_ID_HEADER, request.id);
    if (!metrics && !isLogged) return done();

    const [route, began, ip] = [routeName(request), performance.now(), isLogged && request.ip];
    metrics?.begin(route);
    // A streamed answer is at Node's limit of listeners without this one.
    reply.raw.setMaxListeners(reply.raw.getMaxListeners() + 1);
    // Unlike onResponse, this also comes for a long poll or a stream whose caller hangs up.
    reply.raw.on('close', () => {
      const [status, ms] = [reply.raw.headersSent ? reply.statusCode : HUNG_UP, performance.now() - began];
      metrics?.end(route, status, ms / 1000);
      if (isLogged) request.log.debug({ method: request.method, route, status, ms: Math.round(ms), ip }, 'Request.');
    });
    done();
  });
}
