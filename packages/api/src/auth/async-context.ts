import {
  getCurrentAuthContextAsyncLocalStorage,
  getCurrentDBAdapterAsyncLocalStorage,
  getRequestStateAsyncLocalStorage,
} from '@better-auth/core/context';
import type { SignIn } from './sign-in.ts';

// Better Auth keeps its state in AsyncLocalStorage. Before Node 24, that taxes every promise in the process from its first
// use on, and takes a tenth of a busy server's time. So it is turned off between calls. A call turns it on by itself.

const storages = Promise.all([
  getCurrentAuthContextAsyncLocalStorage(),
  getCurrentDBAdapterAsyncLocalStorage(),
  getRequestStateAsyncLocalStorage(),
]);
let calls = 0;

/** All that is used of Better Auth. No call may bypass this, or its state could be turned off under it. */
export function withAsyncContext(auth: SignIn): SignIn {
  const getSession = (...args: Parameters<typeof auth.api.getSession>) => inContext(() => auth.api.getSession(...args));
  const handler = (request: Request) => inContext(() => auth.handler(request));
  return { options: auth.options, handler, api: { getSession } } as SignIn;
}

async function inContext<Result>(call: () => Promise<Result>): Promise<Result> {
  const all = await storages;
  calls++;
  try {
    return await call();
  } finally {
    if (--calls === 0) for (const storage of all) storage.disable();
  }
}
