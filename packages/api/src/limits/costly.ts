import type { Context } from '../context.ts';
import { trpc } from '../trpc.ts';
import type { WorkKind } from './costly-work.ts';
import { networkOf } from './network.ts';

/** Counts the work against the person who is calling, or else against the network that the call comes from. */
export function beginCostly(
  { costlyWork, caller, ip }: Pick<Context, 'costlyWork' | 'caller' | 'ip'>,
  kind: WorkKind,
): Disposable {
  return costlyWork.begin(kind, 'account' in caller ? `person ${caller.account.id}` : networkOf(ip));
}

/** For a procedure that is costly work from start to end. */
export const costly = (kind: WorkKind) =>
  trpc.middleware(async ({ ctx, next }) => {
    using _work = beginCostly(ctx, kind);
    return await next();
  });
