import { fileURLToPath } from 'node:url';
import { check, type Violation } from './check/check.ts';
import { type Evidence, gatherEvidence } from './check/evidence.ts';
import { missingProgress } from './check/progress.ts';
import { untilRecovered } from './check/recovery.ts';
import { verifySeals } from './check/seals.ts';
import { injectFaults, type Tally, totalOf } from './inject.ts';
import { type Load, startLoad } from './load/load.ts';
import { Random } from './random.ts';
import { type Rig, startRig } from './rig/rig.ts';

export const BUILT_SERVER = fileURLToPath(new URL('../../../apps/server/dist', import.meta.url));

/** For progress that is still missing after the faults that were asked for, and then for recovery. */
const PATIENCE_MS = 120_000;
const LOOK_EVERY_MS = 2000;

export interface RunOptions {
  seed: string;
  /** At least this many strike. More follow while some kind of progress is missing. */
  faults: number;
  /** An empty folder, for the cluster, the repositories and the logs. */
  folder: string;
  /** The folder of the built server. */
  server?: string;
  /** Ends the run early, as for Ctrl-C. */
  signal?: AbortSignal;
  /** Has the rules checked under load too, and ends the run as soon as they find such a violation. */
  stopAt?: (violation: Violation) => boolean;
  onTally?: (struck: number) => void;
}

export interface Outcome {
  violations: Violation[];
  tally: Tally;
  evidence: Evidence;
}

/** Loads two servers, injects faults, lets everything recover, and checks what callers were told. */
export async function runFaults(options: RunOptions): Promise<Outcome> {
  const { seed, faults, folder, server = BUILT_SERVER, signal, stopAt, onTally } = options;
  const random = new Random(seed);
  await using rig = await startRig(folder, `${server}/main.js`);
  await using load = await startLoad(rig, random.fork('load'));

  const isFound = stopAt && watchFor(stopAt, rig, load);
  let [deadline, isCutShort] = [Number.POSITIVE_INFINITY, false];
  const tally = await injectFaults(rig, load, random.fork('faults'), async (soFar) => {
    onTally?.(totalOf(soFar));
    isCutShort = Boolean(signal?.aborted || (await isFound?.()) || (!stopAt && load.surprises.length > 0));
    if (isCutShort || totalOf(soFar) < faults) return isCutShort;
    deadline = Math.min(deadline, performance.now() + PATIENCE_MS);
    return missingProgress(load.history).length === 0 || performance.now() > deadline;
  });
  signal?.throwIfAborted();
  const missing = isCutShort
    ? []
    : [...missingProgress(load.history), ...(await untilRecovered(rig, load.history, PATIENCE_MS))];

  await load.stop();
  const evidence = await gatherEvidence(rig, load);
  const violations = [
    ...check(evidence),
    ...(isCutShort ? [] : await verifySeals(rig)).map((message) => ({ rule: 'audit' as const, message })),
    ...missing.map((message) => ({ rule: 'progress' as const, message })),
  ];
  return { violations, tally, evidence };
}

function watchFor(isWanted: (violation: Violation) => boolean, rig: Rig, load: Load): () => Promise<boolean> {
  let lookedAt = performance.now();
  return async () => {
    if (performance.now() - lookedAt < LOOK_EVERY_MS) return false;
    // The database may be down just now.
    const evidence = await gatherEvidence(rig, load).catch(() => undefined);
    lookedAt = performance.now();
    return evidence !== undefined && check(evidence).some(isWanted);
  };
}
