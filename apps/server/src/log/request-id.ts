import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import proxyAddress from '@fastify/proxy-addr';
import { REQUEST_ID_HEADER } from '@holdpoint/api';

/** It goes into a header, the log and messages, so it holds nothing that means anything there. */
const WELL_FORMED = /^[\w-]{8,64}$/;

/** A trusted proxy's id is kept, so that its log and ours can be joined. Nobody else chooses what the log says. */
export function requestIds(proxies: string[] = []): (request: IncomingMessage) => string {
  const isTrusted = proxyAddress.compile(proxies);
  return ({ headers, socket: { remoteAddress } }) => {
    const given = headers[REQUEST_ID_HEADER];
    const isUsable =
      typeof given === 'string' && WELL_FORMED.test(given) && remoteAddress && isTrusted(remoteAddress, 0);
    return isUsable ? given : randomUUID();
  };
}
