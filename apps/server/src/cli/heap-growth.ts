import { setFlagsFromString } from 'node:v8';

/**
 * A long poll lives long enough to reach V8's old space, which by default may grow to four times what is in use before
 * it is collected. Thousands of waiting callers would so hold hundreds of megabytes of garbage.
 */
export function limitHeapGrowth(): void {
  setFlagsFromString('--heap-growing-percent=40');
}
