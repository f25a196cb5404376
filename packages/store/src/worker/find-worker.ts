import { LIMITS, TASK_KINDS, type TaskKind } from '@holdpoint/domain';
import { commit, type Database } from '../commit.ts';

/** A contact, or a kind asked for, that is on record and younger than this can wait to be noted again with the others. */
const PRESENT_SECONDS = LIMITS.onlineSeconds - 15;

export interface WorkerCredentials {
  id: string;
  secretSha256: string;
}

export interface WorkerIdentity {
  id: string;
  boardId: number;
  /** It is on record as asking for these. */
  notedKinds: readonly TaskKind[];
}

interface Contact extends WorkerCredentials {
  boardId: number;
  status: string;
  silentSeconds: number | null;
  /** In Unix seconds, as is `now`. */
  askedAt: Partial<Record<TaskKind, number>> | null;
  now: number;
}

/** The approved worker with each of these credentials. Hashes are compared, so timing tells nothing. */
export async function findWorkers(
  database: Database,
  sent: readonly WorkerCredentials[],
): Promise<(WorkerIdentity | undefined)[]> {
  // The status is no condition of the query, where it would let the planner walk the index of all approved workers.
  const rows = await database.sql<Contact[]>`
    select id, secret_sha256, board_id, status, extract(epoch from now() - seen_at)::float as silent_seconds,
      asked_at, extract(epoch from now())::float as now
    from worker left join worker_contact on worker_id = id
    where id = any(${sent.map(({ id }) => id)})`;
  const found = sent.map(({ id, secretSha256 }) =>
    rows.find((row) => row.id === id && row.secretSha256 === secretSha256 && row.status === 'approved'),
  );
  const due = rows.filter((row) => found.includes(row) && isSilentFor(row, PRESENT_SECONDS));
  if (due.length > 0) await noteContacts(database, due);
  return found.map((worker) => worker && identityOf(worker));
}

function identityOf({ id, boardId, askedAt, now }: Contact): WorkerIdentity {
  return { id, boardId, notedKinds: TASK_KINDS.filter((kind) => now - (askedAt?.[kind] ?? 0) <= PRESENT_SECONDS) };
}

function isSilentFor({ silentSeconds }: Contact, seconds: number): boolean {
  return silentSeconds === null || silentSeconds > seconds;
}

/** A heartbeat, like a lease's: no audit event. Pages hear of it only when a machine has come online. */
function noteContacts(database: Database, workers: readonly Contact[]) {
  const back = workers.filter((worker) => isSilentFor(worker, LIMITS.onlineSeconds));
  return commit(database, async (sql) => ({
    result: undefined,
    events: [],
    writes: [
      sql`
        insert into worker_contact select id, now() from unnest(${workers.map(({ id }) => id)}::text[]) as id order by id
        on conflict (worker_id) do update set seen_at = now()`,
    ],
    hints: back.map(({ boardId }) => ({ channel: `board:${boardId}` as const, topicIds: null })),
  }));
}
