import type { Standings } from '@holdpoint/domain';
import { call } from '../adapter/call.ts';
import type { Context } from '../context.ts';
import { countMmlCheck } from '../limits/costly.ts';
import { appRouter } from '../router.ts';
import type { Action } from './action.ts';
import { keyOf } from './table.ts';

/** How the adapters reach an action: through its procedure, like any other call. */
export function callAction(
  context: Context,
  action: Action,
  input: object,
  signal?: AbortSignal,
): Promise<{ data: object; standings: Standings }> {
  countMmlCheck(context, Reflect.get(input, 'raw_mml'));
  return call(context, Reflect.get(appRouter.action, keyOf(action)), { ...input }, signal);
}
