import type { FastifyRequest } from 'fastify';

/** Where this request's sender reaches the server. */
export function ownOrigin(request: FastifyRequest, publicUrl: string | undefined): string {
  return publicUrl ? new URL(publicUrl).origin : `${request.protocol}://${request.host}`;
}

/**
 * Browsers name the page behind every POST in `Origin`, and a page cannot change that or `Host`.
 * Another port of the same host is another site here: it shares our cookies.
 */
export function isCrossSite(request: FastifyRequest, publicUrl: string | undefined): boolean {
  const { origin } = request.headers;
  if (origin === undefined || origin === ownOrigin(request, publicUrl)) return false;
  return origin !== `${request.protocol}://${request.host}`;
}
