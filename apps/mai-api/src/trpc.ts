import type { createCaller } from '@holdpoint/api';
import { initTRPC } from '@trpc/server';
import type { OpenApiMeta } from 'trpc-to-openapi';

type Route = Pick<NonNullable<OpenApiMeta['openapi']>, 'method' | 'path' | 'summary' | 'description' | 'protect'>;

export const trpc = initTRPC
  .context<{ api: ReturnType<typeof createCaller> }>()
  .meta<OpenApiMeta>()
  .create({ isDev: false });

/** A procedure in the wire's own spelling. Both its route and its part of the OpenAPI document come from this. */
export function endpoint(route: Route) {
  const successDescription = 'The answer or a refusal; `_res` tells which.';
  return trpc.procedure.meta({ openapi: { ...route, successDescription, errorResponses: [] } });
}
