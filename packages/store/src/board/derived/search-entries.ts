import { wordsOf } from '@holdpoint/domain';
import type { Query, Sql } from '../../connection.ts';
import { postsOf, type TopicEvent } from './topic-event.ts';

const STARTS_A_TOPIC = ['topic.opened', 'topic.rollback_prepared'];

/** An entry holds each word as written, for prefixes, and its stem, for other forms of it. */
export async function addSearchEntries(sql: Sql, boardId: number, events: readonly TopicEvent[]): Promise<Query[]> {
  const started = events.filter(({ action }) => STARTS_A_TOPIC.includes(action)).map((event) => event.topicId);
  const texts = await sql<{ topicId: number; postId: number | null; text: string }[]>`
    select topic_id, id as post_id, concat_ws(' ', commit_sha, content) as text from ${postsOf(sql, events)}
    union all
    select id, null, title from topic where id = any(${started})`;
  if (texts.length === 0) return [];
  const entries = texts.map(({ topicId, postId, text }) => ({ topic: topicId, post: postId, words: wordsOf(text) }));
  return [
    sql`
      insert into search_entry (board_id, topic_id, post_id, terms)
      select ${boardId}, topic, post, array_to_tsvector(words || array(select stem_of(word) from unnest(words) as word))
      from jsonb_to_recordset(${sql.json(entries)}) as entry (topic bigint, post bigint, words text[])`,
  ];
}
