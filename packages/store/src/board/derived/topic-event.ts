import type { Query, Sql } from '../../connection.ts';

/** An audit event, with the post that it made. */
export interface TopicEvent {
  id: number;
  action: string;
  topicId: number;
  postId: number | null;
}

/** For a `from` clause: the posts that these events made, as `post`. */
export function postsOf(sql: Sql, events: readonly TopicEvent[]): Query {
  const made = events.filter((event) => event.postId !== null);
  return sql`
    unnest(${made.map((event) => event.topicId)}::bigint[], ${made.map((event) => event.postId)}::bigint[]) as key (topic, post),
    lateral (select * from post where topic_id = key.topic and id = key.post limit 1) as post`;
}
