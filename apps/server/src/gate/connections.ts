import { BlockList, isIPv6, type Server, type Socket } from 'node:net';
import { networkOf, Shares } from '@holdpoint/api';
import type { FastifyHttpOptions } from 'fastify';
import type { GateLimits } from './gate-limits.ts';

const familyOf = (address: string) => (isIPv6(address) ? 'ipv6' : 'ipv4');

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
  const proxies = new BlockList();
  for (const [address = '', bits] of trustProxy.map((range) => range.split('/'))) {
    if (bits) proxies.addSubnet(address, Number(bits), familyOf(address));
    else proxies.addAddress(address, familyOf(address));
  }
  server.on('connection', (socket: Socket) => {
    const address = socket.remoteAddress;
    if (!address || proxies.check(address, familyOf(address))) return;
    const network = networkOf(address);
    if (open.take(network) === 'taken') socket.once('close', () => open.giveBack(network));
    else socket.destroy();
  });
}
