import type { Server, Socket } from 'node:net';
import proxyAddress from '@fastify/proxy-addr';
import { networkOf, Shares } from '@holdpoint/api';
import type { FastifyHttpOptions } from 'fastify';
import type { GateLimits } from './gate-limits.ts';

/** Fastify's own defaults let a sender or a reader stall for ever. */
export function connectionOptions({ headerBytes, headerMs, requestMs, silenceMs, tickMs }: GateLimits) {
  return {
    requestTimeout: requestMs,
    connectionTimeout: silenceMs,
    http: { maxHeaderSize: headerBytes, headersTimeout: headerMs, connectionsCheckingInterval: tickMs },
  } satisfies FastifyHttpOptions<never>;
}

/** A proxy's connections are everyone's, so they are not counted. */
export function limitConnections(server: Server, each: number, trustProxy: readonly string[]): void {
  // Fastify answers what it cannot parse without saying that it hangs up, so a proxy would send the next request there. Node says so.
  server.removeAllListeners('clientError');

  const open = new Shares({ each, all: Number.POSITIVE_INFINITY });
  const isProxy = proxyAddress.compile([...trustProxy]);
  server.on('connection', (socket: Socket) => {
    const address = socket.remoteAddress;
    if (!address || isProxy(address, 0)) return;
    const network = networkOf(address);
    if (open.take(network) === 'taken') socket.once('close', () => open.giveBack(network));
    else socket.destroy();
  });
}
