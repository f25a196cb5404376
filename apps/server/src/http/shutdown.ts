import type { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Store } from '@holdpoint/store';
import type { FastifyInstance } from 'fastify';

const CLOSE_GRACE_MS = 5000;
/** Time enough for a request that is on its way. */
const SILENCE_GRACE_MS = 250;

/** Serves `/readyz`, and gives the two steps of stopping. */
export function prepareShutdown(app: FastifyInstance, store: Store, closing: AbortController) {
  let isLeaving = false;
  const sockets = new Set<Socket>();
  app.server.on('connection', (socket) => sockets.add(socket.once('close', () => sockets.delete(socket))));

  // Otherwise a connection that was busy when closing began would be kept alive, and keep the server waiting.
  app.addHook('onSend', (_request, reply, _payload, done) => {
    if (isLeaving) reply.header('connection', 'close');
    done();
  });

  app.get('/readyz', async (_request, reply) => {
    reply.header('cache-control', 'no-store');
    if (!isLeaving) await store.ping();
    return isLeaving ? reply.code(503).send({ message: 'The server is shutting down.' }) : 'ready\n';
  });

  return {
    /** Says that it is not ready, and lets go of connections as it answers on them, but serves everything. */
    async drain(seconds: number): Promise<void> {
      isLeaving = true;
      await sleep(seconds * 1000);
    },
    async close(): Promise<void> {
      isLeaving = true;
      closing.abort();
      // A stream sent its headers long before, so its connection is closed from this side once it has ended.
      const reaper = setInterval(() => app.server.closeIdleConnections(), 20);
      // Browsers and health checks open connections that say nothing, and Node does not count those as idle.
      const silence = setTimeout(() => {
        for (const socket of sockets) if (socket.bytesRead === 0) socket.destroy();
      }, SILENCE_GRACE_MS);
      const impatience = setTimeout(() => {
        app.log.warn(`Requests still running after ${CLOSE_GRACE_MS / 1000} seconds were cut off.`);
        app.server.closeAllConnections();
      }, CLOSE_GRACE_MS);
      await app.close().finally(() => {
        clearInterval(reaper);
        clearTimeout(silence);
        clearTimeout(impatience);
      });
    },
  };
}
