import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { constants } from 'node:os';

const SIGNALS = /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP']);

/**
 * Runs one step of a script, and ends the script if the step fails or is interrupted. The step gets a process group of
 * its own, so that a signal sent to this process alone still reaches everything that the step started.
 * @param {string} command
 * @param {string[]} args
 * @param {import('node:child_process').SpawnOptions} options
 */
export async function runStep(command, args, options) {
  // Standard output is left to the caller: `npm pack` prints the tarball's name there.
  const child = spawn(command, args, { ...options, stdio: ['ignore', 2, 2], detached: true });
  /** @type {number | undefined} */
  let interrupted;
  /** @param {NodeJS.Signals} signal */
  const forward = (signal) => {
    interrupted = 128 + constants.signals[signal];
    if (child.pid) process.kill(-child.pid, signal);
  };

  for (const signal of SIGNALS) process.on(signal, forward);
  const [code] = await once(child, 'exit');
  for (const signal of SIGNALS) process.off(signal, forward);
  if (interrupted || code !== 0) process.exit(interrupted ?? code ?? 1);
}
