import {
  type BuildLease,
  finishBuild,
  handBackBuild,
  LIMITS,
  Refusal,
  renewBuild,
  reportOfNothing,
  takeBuild,
} from '@holdpoint/domain';
import { type BuildOutcome, buildFirmware, fingerprintOf } from '@holdpoint/firmware';
import type { Services } from '../context.ts';
import { liveLogWriter } from './live-log.ts';

export const LOG_FILE = 'build.log';
const SOURCE_FILE = 'source.zip';

const FAULT = reportOfNothing({
  code: 'build_error',
  message: 'The server could not run this build. Its log has the details.',
});

/** Covers lost hints, and leases that run out. */
const POLL_MS = 3000;

/** Compiles queued builds until the server closes, one at a time, so that requests keep their share of the machine. */
export async function runBuilds(services: Services): Promise<void> {
  const { store, closing } = services;
  using watch = store.feed.watch(['builds']);
  while (!closing.aborted) {
    const next = await store.builds.findNext();
    if (!next) {
      await watch.next(POLL_MS, closing);
      continue;
    }
    const { id, ownerId, projectId, revision } = next;
    const source = await store.projects.findRevision(ownerId, projectId, revision);
    const lease = await store.workspaces.change(ownerId, takeBuild(id));
    if (lease && source) await runBuild(services, ownerId, lease, source.rawMml);
  }
}

async function runBuild(
  { store, closing, log }: Services,
  ownerId: number,
  lease: BuildLease,
  rawMml: string,
): Promise<void> {
  const stop = new AbortController();
  const abort = () => stop.abort();
  closing.addEventListener('abort', abort);
  if (closing.aborted) abort();
  const renewal = setInterval(
    () => {
      store.workspaces.change(ownerId, renewBuild(lease)).catch((err) => {
        if (err instanceof Refusal) abort();
        else log.warn({ err, buildId: lease.buildId }, "Could not renew a build's lease.");
      });
    },
    (LIMITS.buildLeaseSeconds * 1000) / 3,
  );

  try {
    const onLog = liveLogWriter({ store, log }, lease);
    const outcome = await buildFirmware(rawMml, { signal: stop.signal, onLog }).catch((err) => {
      if (stop.signal.aborted) throw err;
      log.error({ err, buildId: lease.buildId }, 'Could not run a build.');
    });
    const [report, files] = outcome ? [reportOf(outcome), filesOf(outcome)] : [FAULT, []];
    await store.workspaces.change(ownerId, finishBuild(lease, report, files, outcome ? fingerprintOf(rawMml) : null));
  } catch (error) {
    // If the result could not be stored, the lease runs out, and the build is tried again.
    if (closing.aborted) await store.workspaces.change(ownerId, handBackBuild(lease));
    else if (!stop.signal.aborted) throw error;
  } finally {
    clearInterval(renewal);
    closing.removeEventListener('abort', abort);
  }
}

function reportOf({ error, board, toolchain, diagnostics, image, flash, ram, flashCommand }: BuildOutcome) {
  const facts = image && { name: image.name, size: image.bytes.length, sha256: image.sha256 };
  return { error, board, toolchain, diagnostics, image: facts, flash, ram, flashCommand };
}

function filesOf({ image, source, log }: BuildOutcome) {
  return [
    ...(image ? [image] : []),
    ...(source ? [{ name: SOURCE_FILE, bytes: source }] : []),
    ...(log ? [{ name: LOG_FILE, bytes: Buffer.from(log) }] : []),
  ];
}
