import type { OperatorError } from '@holdpoint/store';

/** Less than the ten seconds that Docker allows before it kills. */
const GRACE_SECONDS = 8;

/**
 * Resolves on SIGINT or SIGTERM, or with the failure that forces a stop, and then gives the process a while to finish.
 * A second signal changes nothing, because under npm one Ctrl-C arrives twice.
 */
export async function stopRequested(
  failed: Promise<OperatorError>,
  drainSeconds = 0,
): Promise<OperatorError | undefined> {
  const signalled = new Promise<undefined>((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => resolve(undefined));
  });
  const failure = await Promise.race([signalled, failed]);
  const seconds = drainSeconds + GRACE_SECONDS;
  setTimeout(() => {
    console.error(failure?.message ?? `Work still running after ${seconds} seconds was cut off.`);
    process.exit(1);
  }, seconds * 1000).unref();
  return failure;
}
