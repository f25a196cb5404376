import { commit, type Database } from '../commit.ts';

export interface ReadPosition {
  /** The newest post that the person has seen; null if they never opened the topic. */
  postId: number | null;
  planPostId: number | null;
  earlierPlanPostId: number | null;
}

export async function findReadPosition({ sql }: Database, personId: number, topicId: number): Promise<ReadPosition> {
  const [position] = await sql<ReadPosition[]>`
    select post_id, plan_post_id, earlier_plan_post_id from read_position
    where person_id = ${personId} and topic_id = ${topicId}`;
  return position ?? { postId: null, planPostId: null, earlierPlanPostId: null };
}

interface Seen {
  topicId: number;
  postId: number;
  planPostId?: number | undefined;
}

/** Only ever moves forward, so tabs may report in any order. Nothing if the topic has no such post. */
export function advanceReadPosition(database: Database, personId: number, { topicId, postId, planPostId }: Seen) {
  return commit(database, async (sql) => {
    const [position] = await sql<ReadPosition[]>`
      insert into read_position as known (person_id, topic_id, post_id, plan_post_id)
      select ${personId}, topic_id, id,
        (select id from post where topic_id = ${topicId} and id = ${planPostId ?? null} and kind = 'plan')
      from post where topic_id = ${topicId} and id = ${postId}
      on conflict (person_id, topic_id) do update set
        post_id = greatest(known.post_id, excluded.post_id),
        plan_post_id = greatest(known.plan_post_id, excluded.plan_post_id),
        earlier_plan_post_id =
          case when excluded.plan_post_id > known.plan_post_id then known.plan_post_id else known.earlier_plan_post_id end
      returning post_id, plan_post_id, earlier_plan_post_id`;
    return { result: position, events: [] };
  });
}
