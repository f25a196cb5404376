import { LIMITS } from '@holdpoint/domain';
import type { Database } from './commit.ts';

/** What time may have ended, on any board or in any workspace. The rules decide whether it really has. */
export async function listOverdue({ sql }: Database) {
  const [tasks, workers, requests, ledgers] = await Promise.all([
    sql<{ boardId: number; id: number }[]>`
      select board_id, id from task where status = 'claimed' and lease_until <= now()
      union all
      select board_id, id from task
      where kind = 'deploy' and status = 'queued' and created_at <= now() - make_interval(secs => ${LIMITS.deployApprovalSeconds})`,
    sql<{ boardId: number; id: string }[]>`
      select board_id, id from worker
      where status = 'pending' and created_at <= now() - make_interval(secs => ${LIMITS.pendingWorkerSeconds})`,
    sql<{ ownerId: number; id: number }[]>`
      select owner_id, id from request
      where status = 'pending_user_confirmation' and created_at <= now() - make_interval(secs => ${LIMITS.requestSeconds})`,
    sql<{ ownerId: number }[]>`select distinct owner_id from flux_reservation where expires_at <= now()`,
  ]);
  return { tasks, workers, requests, ledgers };
}
