import type { DeployTask, Post } from '@holdpoint/domain';
import type { Database } from '../commit.ts';
import { newestOf, type Paging, toPage } from '../page.ts';

export type DeployRecord = Pick<DeployTask, 'id' | 'topicId' | 'status' | 'approval'> & {
  title: string;
  workerName: string | null;
  approvedAt: Date;
  startedAt: Date | null;
  /** When its result came. One that ended without a result may have run on. */
  endedAt: Date | null;
  resultStatus: Post['resultStatus'];
  /** Its release's place in the board's order. */
  position: number;
  wasLive: boolean;
};

function selectDeploys({ sql }: Database) {
  return sql`
    select id, topic_id, status, approval, worker_name, created_at as approved_at, started_at, ended_at, result_status,
      (select title from topic where id = topic_id), position, was_live
    from task left join deploy_run on task_id = id,
      lateral (select position, was_live from release where id = (approval ->> 'releaseId')::bigint limit 1) as release
    where kind = 'deploy'`;
}

/** Every deploy that was approved on the board, newest first. */
export async function listDeployHistory(database: Database, boardId: number, paging: Paging) {
  const { sql } = database;
  return toPage(
    await sql<DeployRecord[]>`${selectDeploys(database)} and ${newestOf(sql, 'board_id', boardId, paging)}`,
    paging,
  );
}

export async function findDeploy(database: Database, taskId: number | null): Promise<DeployRecord | null> {
  const [deploy] = await database.sql<DeployRecord[]>`${selectDeploys(database)} and id = ${taskId}`;
  return deploy ?? null;
}
