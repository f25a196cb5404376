import { type Person, refuse, refuseAgent, refuseWorker } from '@holdpoint/domain';
import type { Context } from './context.ts';
import { trpc } from './trpc.ts';

// One base procedure for each kind of caller. Each turns the others away before any input is read.

export const publicProcedure = trpc.procedure;

/** A session or an API key, whether or not its person has accepted the terms. */
export const accountProcedure = trpc.procedure.use(({ ctx, type, next }) => {
  const { caller, isCrossSite } = ctx;
  if (caller.kind !== 'session' && caller.kind !== 'apiKey') refuse('not_signed_in', 'Sign in first.');
  if (caller.kind === 'session' && type === 'mutation' && isCrossSite) {
    refuse('forbidden', 'This request came from another site. If Holdpoint is behind a proxy, set HOLDPOINT_URL.');
  }
  const { account, kind: via } = caller;
  const person: Person = { kind: 'person', id: account.id, name: account.username, via };
  return next({ ctx: { account, person } });
});

/** A session or an API key. Anything but reading needs the terms accepted. */
export const personProcedure = accountProcedure.use(({ ctx, type, next }) => {
  if (type === 'mutation' && ctx.account.acceptedTerms !== ctx.settings.terms.version) {
    refuse('terms_not_accepted', 'Sign in and accept the terms first.');
  }
  return next();
});

export function demandSession({ caller }: Pick<Context, 'caller'>): void {
  if (caller.kind !== 'session') refuse('forbidden', 'An API key cannot do this. Sign in to do it.');
}

/** A person at the controls. */
export const sessionProcedure = personProcedure.use(({ ctx, next }) => {
  demandSession(ctx);
  return next();
});

export const adminProcedure = sessionProcedure.use(({ ctx, next }) => {
  if (!ctx.account.isAdmin) refuse('forbidden', 'Only an administrator can do this.');
  return next();
});

export const workerProcedure = trpc.procedure.use(({ ctx: { caller }, next }) => {
  if (caller.kind !== 'worker') refuseWorker();
  return next({ ctx: { worker: caller, workerId: caller.id, boardId: caller.boardId } });
});

export const agentProcedure = trpc.procedure.use(({ ctx: { caller }, next }) => {
  if (caller.kind !== 'agent') refuseAgent();
  return next({ ctx: { agent: caller.agent, via: caller.via } });
});
