import { setTimeout as sleep } from 'node:timers/promises';
import type { TestDatabase } from './database.ts';

type Behind = Pick<TestDatabase, 'sql'>;

// Leases and approvals follow the database's clock, so time passes here by moving their dates back.

/** Ends a lease, and does not wait for the server to notice. */
export async function endLease({ sql }: Behind, task: { id: number }): Promise<void> {
  await sql`update task set lease_until = now() - interval '1 millisecond' where id = ${task.id}`;
}

/** Ends a lease, and waits until the server has recorded that. */
export async function expire({ sql }: Behind, task: { id: number }): Promise<void> {
  await endLease({ sql }, task);
  while ((await sql`select from task where id = ${task.id} and status = 'claimed'`).length > 0) await sleep(20);
}

export async function ageQueuedTasks({ sql }: Behind, topicId: number, interval: string): Promise<void> {
  await sql`update task set created_at = now() - ${interval}::interval where topic_id = ${topicId} and status = 'queued'`;
}

export async function ageWorker({ sql }: Behind, worker: { id: string }, interval: string): Promise<void> {
  await sql`update worker set created_at = now() - ${interval}::interval where id = ${worker.id}`;
}
