import { LIMITS, type TaskKind, type Worker } from '@holdpoint/domain';
import type { Database } from '../commit.ts';

/** Never the verification code: an owner must get that from the machine itself. */
export type WorkerSummary = Pick<
  Worker,
  'id' | 'name' | 'os' | 'arch' | 'kinds' | 'version' | 'updateState' | 'createdAt'
> & {
  status: 'pending' | 'approved';
  lastSeenAt: Date | null;
  /** It called just now, or holds a task. */
  online: boolean;
  /** The kinds of task that it has asked for lately, and those that it holds. */
  asksFor: TaskKind[];
  worksOn: TaskKind[];
};

export async function listWorkers({ sql }: Database, boardId: number): Promise<WorkerSummary[]> {
  return sql<WorkerSummary[]>`
    select id, name, os, arch, status, kinds, version, update_state, created_at, seen_at as last_seen_at,
      (seen_at > now() - make_interval(secs => ${LIMITS.onlineSeconds})) is true or held_kinds is not null as online,
      array(select jsonb_object_keys(asked_at)) as asks_for, coalesce(held_kinds, '{}') as works_on
    from worker left join worker_contact on worker_id = id,
      lateral (select array_agg(distinct kind) as held_kinds from task where task.worker_id = worker.id and task.status = 'claimed') as held
    where board_id = ${boardId} and (
      status = 'approved' or (status = 'pending' and created_at > now() - make_interval(secs => ${LIMITS.pendingWorkerSeconds}))
    )
    order by status desc, created_at`;
}
