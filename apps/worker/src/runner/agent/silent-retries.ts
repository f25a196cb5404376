import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { isProviderLimit } from './provider-limit.ts';

/** Longer than a limit per minute lasts, and than the pauses of an agent that will soon give up by itself. */
const PATIENCE_MS = 90_000;

/**
 * For an agent that sits out a provider's limit and tells only its log, so that it would pass for hung.
 * `onStuck` gets the reason from the log, unless `dismiss` is called first, as it must be at each sign of life.
 */
export function watchRetries(log: Readable, retry: RegExp, silenceMs: number, onStuck: (reason: string) => void) {
  let timer: NodeJS.Timeout | undefined;
  const dismiss = () => clearTimeout(timer);
  createInterface({ input: log }).on('line', (line) => {
    const reason = retry.exec(line)?.[1];
    if (reason === undefined) return;
    dismiss();
    if (isProviderLimit(reason)) timer = setTimeout(onStuck, Math.min(PATIENCE_MS, silenceMs / 5), reason).unref();
  });
  return { dismiss };
}
