import type { AnyTRPCProcedure, inferProcedureInput, inferProcedureOutput } from '@trpc/server';
import type { Context } from '../context.ts';

/** Calls a procedure, through all its middleware. For the busy routes: `createCaller` builds three proxies for each call. */
export function call<Procedure extends AnyTRPCProcedure>(
  ctx: Context,
  procedure: Procedure,
  input: inferProcedureInput<Procedure>,
  signal?: AbortSignal,
): Promise<inferProcedureOutput<Procedure>> {
  const getRawInput = async () => input;
  return procedure({ ctx, getRawInput, signal, type: procedure._def.type, path: '', batchIndex: 0 });
}
