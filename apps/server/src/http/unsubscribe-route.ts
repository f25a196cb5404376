import { contextOf, createCaller, type Services } from '@holdpoint/api';
import type { FastifyInstance } from 'fastify';

/** What a mail program's own button posts to (RFC 8058). A GET is the web app's, which asks first: scanners open links. */
export async function unsubscribeRoute(app: FastifyInstance, { services }: { services: Services }) {
  // The body is a fixed form, in either encoding, and says nothing.
  app.addContentTypeParser('*', { parseAs: 'buffer', bodyLimit: 4096 }, async () => null);
  app.post<{ Querystring: { token: string } }>('/unsubscribe', async (request) => {
    const caller = createCaller(contextOf(services, request, { kind: 'anonymous' }));
    await caller.notification.unsubscribe({ token: request.query.token });
    return 'Holdpoint sends you no more notifications by mail.\n';
  });
}
