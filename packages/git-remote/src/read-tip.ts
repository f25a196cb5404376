import { once } from 'node:events';
import type { Resolver } from '@holdpoint/locality';
import { parseBranch } from './branch.ts';
import { lsRemoteCommand } from './git-command.ts';
import { InvalidRepository } from './invalid-repository.ts';
import { findRoute } from './route.ts';
import { runGit } from './run-git.ts';
import { Unreachable } from './unreachable.ts';

export interface Remote {
  url: string;
  branch: string;
  token: string | null;
  /** Whether an administrator chose the URL, so that it may lead to this machine or a private network. */
  allowLocal: boolean;
}

export type TipReading =
  { outcome: 'found'; sha: string } | { outcome: 'no_branch' } | { outcome: 'unreachable'; reason: string };

const TIMEOUT_MS = 10_000;

/** Asks the remote once. It gives up, and ends its Git, when the time is over or `signal` aborts. Never rejects. */
export async function readTip(
  remote: Remote,
  { signal, resolve }: { signal?: AbortSignal; resolve?: Resolver } = {},
): Promise<TipReading> {
  const stop = new AbortController();
  const abort = () => stop.abort();
  const timer = setTimeout(abort, signal?.aborted ? 0 : TIMEOUT_MS);
  signal?.addEventListener('abort', abort);
  try {
    const ref = `refs/heads/${parseBranch(remote.branch)}`;
    // A DNS lookup cannot be cancelled, only left behind.
    const route = await Promise.race([findRoute(remote, resolve), rejectOnAbort(stop.signal)]);
    return findTip(await runGit(lsRemoteCommand(route, ref), stop.signal), ref);
  } catch (error) {
    return { outcome: 'unreachable', reason: reasonFor(error, stop.signal) };
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', abort);
  }
}

/** Git lists every ref that ends in the pattern, such as refs/heads/old/refs/heads/main. */
function findTip(listing: string, ref: string): TipReading {
  const [sha] =
    listing
      .split('\n')
      .map((line) => line.split('\t'))
      .find(([, name]) => name === ref) ?? [];
  if (sha === undefined) return { outcome: 'no_branch' };
  if (/^[\da-f]{40}$/.test(sha)) return { outcome: 'found', sha };
  throw new Unreachable('This repository does not name its commits by SHA-1, which boards need; use one that does.');
}

async function rejectOnAbort(signal: AbortSignal): Promise<never> {
  await once(signal, 'abort');
  throw signal.reason;
}

function reasonFor(error: unknown, signal: AbortSignal): string {
  if (error instanceof Unreachable || error instanceof InvalidRepository) return error.message;
  if (signal.aborted) return 'The host did not answer in time; check the address and that the host is up.';
  return 'The server could not run Git; try again, and tell its operator if this goes on.';
}
