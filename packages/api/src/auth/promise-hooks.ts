import type { AsyncLocalStorage } from 'node:async_hooks';

// Better Auth keeps a call's state in AsyncLocalStorage. Before Node 24, its first use turns on hooks that slow and
// enlarge every promise of the process from then on. So they are turned off between its calls; the next turns them on.

const STORAGES = ['endpointContextAsyncStorage', 'requestStateAsyncStorage', 'adapterAsyncStorage'] as const;

type Shared = { context: Partial<Record<(typeof STORAGES)[number], AsyncLocalStorage<unknown>>> };

let callsUnderWay = 0;

/** Every way into Better Auth must pass through this, or one call's end would take another's state away. */
export function sparingPromises<Call extends (...args: never[]) => Promise<unknown>>(call: Call): Call {
  return async function spared(...args) {
    callsUnderWay++;
    try {
      return await call(...args);
    } finally {
      if (--callsUnderWay === 0) disableStorages();
    }
  } as Call;
}

function disableStorages(): void {
  const shared: Shared | undefined = Reflect.get(globalThis, Symbol.for('better-auth:global'));
  for (const name of STORAGES) shared?.context[name]?.disable();
}
