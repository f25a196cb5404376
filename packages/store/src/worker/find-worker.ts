import { LIMITS, TASK_KINDS, type TaskKind } from '@holdpoint/domain';
import { commit, type Database } from '../commit.ts';

/** Contacts are noted at most this often, so that a busy worker's calls stay reads. */
const CONTACT_SECONDS = 15;

interface Contact {
  id: string;
  boardId: number;
  isApproved: boolean;
  silentSeconds: number | null;
  /** In Unix seconds, as is `now`. */
  askedAt: Partial<Record<TaskKind, number>> | null;
  now: number;
}

/** The approved worker with these credentials, whose contact this notes. Hashes are compared, so timing tells nothing. */
export async function findWorker(database: Database, workerId: string, secretSha256: string) {
  const { sql } = database;
  const [worker] = await sql<Contact[]>`
    select id, board_id, status = 'approved' as is_approved, extract(epoch from now() - seen_at)::float as silent_seconds,
      asked_at, extract(epoch from now())::float as now
    from worker left join worker_contact on worker_id = id
    where id = ${workerId} and secret_sha256 = ${secretSha256} `;
  // Not a condition of the query, where it would let the planner walk the index of all approved workers.
  if (!worker?.isApproved) return undefined;
  const { id, boardId, silentSeconds, askedAt, now } = worker;
  if (silentSeconds === null || silentSeconds > CONTACT_SECONDS)
    await noteContact(database, id, boardId, silentSeconds);
  return { id, boardId, notedKinds: TASK_KINDS.filter((kind) => now - (askedAt?.[kind] ?? 0) <= CONTACT_SECONDS) };
}

/** A heartbeat, like a lease's: no audit event. Pages hear of it only when the machine has come online. */
function noteContact(database: Database, workerId: string, boardId: number, silentSeconds: number | null) {
  const wasOffline = silentSeconds === null || silentSeconds > LIMITS.onlineSeconds;
  return commit(database, async (sql) => ({
    result: undefined,
    events: [],
    writes: [
      sql`insert into worker_contact values (${workerId}, now()) on conflict (worker_id) do update set seen_at = now()`,
    ],
    hints: wasOffline ? [{ channel: `board:${boardId}` as const, topicIds: null }] : [],
  }));
}
