import type { Context as ApiContext } from '@holdpoint/api';
import { type AnyProcedure, initTRPC, TRPCError } from '@trpc/server';
import type { OpenApiMeta } from 'trpc-to-openapi';
import { z } from 'zod';

type Route = Pick<NonNullable<OpenApiMeta['openapi']>, 'method' | 'path' | 'summary' | 'description' | 'protect'>;

interface Context {
  api: ApiContext;
  /** Made on demand, since only a call that waits needs it. */
  hangUpSignal(): AbortSignal;
}

export const trpc = initTRPC.context<Context>().meta<OpenApiMeta>().create({ isDev: false });

/** A procedure in the wire's own spelling. Both its route and its part of the OpenAPI document come from this. */
export function endpoint(route: Route) {
  const successDescription = 'The answer or a refusal; `_res` tells which.';
  return trpc.procedure.meta({ openapi: { ...route, successDescription, errorResponses: [] } });
}

interface Parts {
  meta: { openapi: Route };
  inputs: [z.ZodType];
  output: z.ZodType;
  resolver(call: { ctx: Context; input: unknown }): Promise<unknown>;
}

/** An endpoint as a plain function. It has no middleware, and the call that it makes passes through tRPC's in any case. */
export function unwrap(procedure: AnyProcedure) {
  const { meta, inputs, output, resolver } = procedure._def as unknown as Parts;
  let compiled: { input: z.ZodType; output: z.ZodType } | undefined;
  async function answer(ctx: Context, sent: unknown): Promise<unknown> {
    compiled ??= { input: z.compile(inputs[0]), output: z.compile(output) };
    const { data, error } = compiled.input.safeParse(sent);
    if (error) throw new TRPCError({ code: 'BAD_REQUEST', cause: error });
    return compiled.output.parse(await resolver({ ctx, input: data }));
  }
  return { route: meta.openapi, answer };
}
