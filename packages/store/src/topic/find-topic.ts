import { oldestFirst, type Release, type Topic } from '@holdpoint/domain';
import { selectLiveTasks } from '../board/state/select-tasks.ts';
import { fromTaskRow } from '../board/state/task-row.ts';
import type { Database } from '../commit.ts';

/** A topic with its release and live tasks; nothing if it is not on this board. */
export async function findTopic({ sql }: Database, boardId: number, topicId: number) {
  // One snapshot, or a task that ends between the reads would be missing beside the status that it has changed.
  const [[topic], tasks, [release = null]] = await sql.begin('isolation level repeatable read read only', (sql) =>
    sql.batch([
      sql<(Topic & { authorName: string; firstPostId: number })[]>`
        select topic.*, username as author_name, (select min(id) from post where topic_id = topic.id) as first_post_id
        from topic join person on person.id = author_id where topic.id = ${topicId}`,
      selectLiveTasks(sql, sql`array[${topicId}::bigint]`),
      sql<Release[]>`select * from release where id = (select release_id from topic where id = ${topicId})`,
    ]),
  );
  if (topic?.boardId !== boardId) return undefined;
  return { topic, release, tasks: oldestFirst(tasks.map(fromTaskRow)) };
}
