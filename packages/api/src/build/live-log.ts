import type { BuildLease } from '@holdpoint/domain';
import type { Services } from '../context.ts';

/** Stores each log in place of the last. While the database is slow, only the newest one waits. */
export function liveLogWriter({ store, log }: Pick<Services, 'store' | 'log'>, lease: BuildLease) {
  let newest: string | undefined;
  let isWriting = false;

  return async (text: string): Promise<void> => {
    newest = text;
    if (isWriting) return;
    isWriting = true;
    while (newest !== undefined) {
      const writing = store.builds.saveLiveLog(lease, newest);
      newest = undefined;
      await writing.catch((err) => log.warn({ err, buildId: lease.buildId }, "Could not store a build's live log."));
    }
    isWriting = false;
  };
}
