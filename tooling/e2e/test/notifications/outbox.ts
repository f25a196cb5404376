import { eventually } from './receiver.ts';

/** Ends every pause and lease on the board, as time would. */
export async function hurry({ sql, store }, board) {
  await sql`update delivery set due_at = now() where status = 'pending' and board_id = ${board.id}`;
  store.feed.publish([{ channel: 'deliveries', topicIds: null }]);
}

export function drained({ sql }) {
  return eventually(async () => (await sql`select from delivery where status = 'pending'`).length).toBe(0);
}

/** What is written during `work` stays in the outbox until it has ended, as if no server had got round to it. */
export async function whileHeld({ sql, store }, work) {
  await sql`alter table delivery alter column due_at set default 'infinity'`;
  try {
    await work();
  } finally {
    await sql`alter table delivery alter column due_at set default now()`;
    await sql`update delivery set due_at = now() where due_at = 'infinity'`;
    store.feed.publish([{ channel: 'deliveries', topicIds: null }]);
  }
}
