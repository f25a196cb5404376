import { appRouter, findAction } from '@holdpoint/api';
import type { FastifyRequest } from 'fastify';

const PROCEDURES = new Set(Object.keys(appRouter._def.procedures));

/**
 * What a request called, in the server's own words. An address is the caller's: it may hold a token, and there is no end
 * to how many there are.
 */
export function routeName({ routeOptions: { url }, params, query }: FastifyRequest): string {
  if (!url) return 'other';
  if (url.startsWith('/trpc/')) {
    const { path = '' } = params as { path?: string };
    return PROCEDURES.has(path) ? `/trpc/${path}` : url;
  }
  if (!url.endsWith('.php')) return url;
  const action = findAction(String((query as { action?: unknown }).action));
  return action ? `${url}?action=${action.name}` : url;
}
