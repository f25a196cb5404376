import { openStore } from '@holdpoint/store';
import { createMigratedDatabase } from '@holdpoint/test-kit';

/** An audit log with no server beside it, so that only the test seals and prunes. */
export async function openLog() {
  const database = await createMigratedDatabase();
  const store = await openStore(database.connection, console);
  const { sql } = database;
  return {
    database,
    sql,
    store,
    add: (count, { age = '0', on = sql, detail = {} } = {}) => on`
      insert into audit_event (at, action, actor, detail)
      select clock_timestamp() - ${age}::interval, 'board.renamed', '{"kind": "operator"}', jsonb_build_object('n', n) || ${sql.json(detail)}
      from generate_series(1, ${count}::int) as n`,
    /** Seals all that waits, so many events to a seal, and gives the head. */
    async seal(size = 5) {
      for (;;) {
        const { head, isFull } = await store.audit.seal(size);
        if (!isFull) return head;
      }
    },
    breaks: async (trusted) => (await store.audit.verify(trusted)).breaks,
    clear: () => sql`truncate audit_event, audit_seal, audit_address restart identity`,
    close: () => store.close().then(database[Symbol.asyncDispose]),
  };
}
