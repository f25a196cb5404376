import type { IncomingHttpHeaders, IncomingMessage, ServerResponse } from 'node:http';
import type { Caller, Context, Services } from '../context.ts';

/** As much of an HTTP request as a context needs. The server has already applied what trusted proxies say. */
interface Arrival {
  id: string;
  log: Services['log'];
  ip: string;
  protocol: string;
  host: string;
  headers: IncomingHttpHeaders;
  raw: IncomingMessage;
}

export function contextOf(services: Services, request: Arrival, caller: Caller, recheck = async () => caller): Context {
  // Node 20 takes ten times as long to add fields to a spread.
  const call = {
    caller,
    recheck,
    visit: request.raw.visit.by(caller),
    log: request.log,
    requestId: request.id,
    ip: request.ip,
    origin: ownOrigin(services, request),
    isCrossSite: isCrossSite(services, request),
  };
  return Object.assign({} as Context, services, call);
}

/** Where this request's sender reaches the server. It is printed in links and shell commands, so it holds nothing odd. */
export function ownOrigin({ publicUrl }: Pick<Services, 'publicUrl'>, { protocol, host }: Arrival): string {
  if (publicUrl) return publicUrl;
  return `${protocol === 'https' ? 'https' : 'http'}://${/^[\w.:[\]-]+$/.test(host) ? host : 'localhost'}`;
}

/**
 * Browsers name the page behind every POST in `Origin`, and a page cannot change that or `Host`.
 * Another port of the same host is another site here: it shares our cookies.
 */
export function isCrossSite(services: Pick<Services, 'publicUrl'>, request: Arrival): boolean {
  const { origin } = request.headers;
  return (
    origin !== undefined &&
    origin !== `${request.protocol}://${request.host}` &&
    origin !== ownOrigin(services, request)
  );
}

/** Aborts if the caller goes away before it is answered. */
export function hangUpSignal(response: ServerResponse): AbortSignal {
  const hangUp = new AbortController();
  if (response.destroyed) hangUp.abort();
  response.once('close', () => response.writableEnded || hangUp.abort());
  return hangUp.signal;
}
