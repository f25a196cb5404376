import type { Context } from '../context.ts';
import { trpc } from '../trpc.ts';
import type { WorkKind } from './costly-work.ts';
import { networkOf } from './network.ts';

type Asking = Pick<Context, 'costlyWork' | 'caller' | 'ip'>;

/** A shorter text is checked in about a millisecond, which is what any call costs. */
const LONG_MML = 8 * 1024;

/** Counts the work against the person or agent who is calling, or else against the network that the call comes from. */
export function beginCostly({ costlyWork, caller, ip }: Asking, kind: WorkKind): Disposable {
  if ('account' in caller) return costlyWork.begin(kind, `person ${caller.account.id}`);
  return costlyWork.begin(kind, caller.kind === 'agent' ? `agent ${caller.agent.id}` : networkOf(ip));
}

/** For a call that checks this text, whether or not a quota is charged for it. */
export function countMmlCheck(context: Asking, text: unknown): void {
  if (typeof text === 'string' && text.length > LONG_MML) beginCostly(context, 'texts')[Symbol.dispose]();
}

/** For a procedure that is costly work from start to end. */
export const costly = (kind: WorkKind) =>
  trpc.middleware(async ({ ctx, next }) => {
    using _work = beginCostly(ctx, kind);
    return await next();
  });
