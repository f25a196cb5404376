import {
  getCurrentAuthContextAsyncLocalStorage,
  getCurrentDBAdapterAsyncLocalStorage,
  getRequestStateAsyncLocalStorage,
} from '@better-auth/core/context';

// Better Auth keeps its state in AsyncLocalStorage. Before Node 24, that taxes every promise in the process from its first
// use on, and takes a tenth of a busy server's time. So it is turned off between calls. A call turns it on by itself.

const storages = Promise.all([
  getCurrentAuthContextAsyncLocalStorage(),
  getCurrentDBAdapterAsyncLocalStorage(),
  getRequestStateAsyncLocalStorage(),
]);
let calls = 0;

/** Every call of Better Auth must go through this, or its state could be turned off under it. */
export async function inAuthContext<Result>(call: () => Promise<Result>): Promise<Result> {
  const all = await storages;
  calls++;
  try {
    return await call();
  } finally {
    if (--calls === 0) for (const storage of all) storage.disable();
  }
}
