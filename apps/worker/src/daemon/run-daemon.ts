import { dirname, join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { askStatus } from '../broker/ask.ts';
import type { Layout } from '../layout.ts';
import { Problem } from '../problem.ts';
import { settleTrial } from '../update/trial.ts';
import { openBroker, serve } from './daemon.ts';
import { Machine } from './machine.ts';

export async function runDaemon(layout: Layout): Promise<void> {
  process.umask(0o022);
  // The HTTP parser of fetch is WebAssembly. Optimizing it takes some 30 MB that may never be given back, and gains nothing here.
  setFlagsFromString('--no-wasm-dynamic-tiering --no-wasm-tier-up');
  const other = await askStatus(layout.socket).catch(() => undefined);
  if (other) throw new Problem(`A daemon is already listening at ${layout.socket}. Stop that one first.`);
  await settleTrial(layout);
  await serve(layout);
}

/** What an older version asks of this one before it switches: print your version, if a call through your broker gets there. */
export async function proveItself(layout: Layout): Promise<void> {
  const socket = join(dirname(layout.socket), 'try.sock');
  const close = await openBroker(await Machine.load(layout), socket, async () => {});
  const { state, version, problem } = await askStatus(socket).finally(close);
  if (state === 'unreachable') throw new Problem(problem ?? state);
  console.log(version);
}
