import type { AuditEvent } from '@holdpoint/domain';
import { commit } from '../commit.ts';
import type { Connection, Pool } from '../connection.ts';
import { Feed } from '../feed/feed.ts';
import { Relay } from '../feed/relay.ts';
import { lock } from '../locks.ts';
import { applyPending, withoutTimeout } from '../migrate.ts';
import { OperatorError } from '../operator-error.ts';
import { listTables, settleSession } from './catalog.ts';
import { explainFailure } from './explain-failure.ts';
import { holdWork } from './hold-work.ts';
import { loadTables } from './load-tables.ts';
import type { Backup } from './open-backup.ts';
import { skipIds } from './skip-ids.ts';

export type Restored = Awaited<ReturnType<typeof restoreBackup>>;

interface Options {
  /** Throws if the secret has no place here. The step that it gives runs just before the commit. */
  prepareSecret?(secret: string): Promise<() => Promise<void>>;
  /** Leaves the database at the backup's schema, for an older Holdpoint that cannot restore it itself. */
  keepSchema?: boolean;
}

/**
 * Builds the backup's schema from our own migrations, loads its rows, migrates them and holds their work, all in one
 * commit. A server that starts meanwhile waits for it.
 */
export function restoreBackup(connection: Connection, backup: Backup, { prepareSecret, keepSchema }: Options = {}) {
  const { takenAt, takenBy, schema } = backup.header;
  return withoutTimeout(connection, (pool) =>
    commit({ sql: pool, feed: unheardFeed(pool) }, async (sql) => {
      await settleSession(sql);
      await lock(sql, 'migrations');
      if ((await listTables(sql)).length > 0) {
        throw new OperatorError(
          'The database already holds data, so restore into a new data folder, or an empty database that no server has started on.',
        );
      }
      const saveSecret = backup.secret === null ? undefined : await prepareSecret?.(backup.secret);
      await applyPending(sql, schema);
      const leftOut = await loadTables(sql, backup);
      await skipIds(sql, backup.header);
      if (!keepSchema) await applyPending(sql);
      const { held, events } = await holdWork(sql);
      await saveSecret?.();

      const detail = { takenAt: takenAt.toISOString(), takenBy, schema, ...held };
      const restored: AuditEvent = { actor: { kind: 'operator' }, action: 'instance.restored', detail };
      return { result: { ...held, leftOut }, events: [restored, ...events] };
    }),
  ).catch(
    explainFailure((reason) => `The restore failed (${reason}). It is all or nothing, so fix that and try again.`),
  );
}

/** No server has the database yet, so there is nobody to give hints to. */
function unheardFeed(pool: Pool): Feed {
  return new Feed(new Relay(pool, { direct: undefined, listenUrl: undefined }, console), console);
}
