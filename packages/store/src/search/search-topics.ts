import { markMatches, readQuery, type SearchTerm, type StemmedTerm, snippetOf } from '@holdpoint/domain';
import type { Database } from '../commit.ts';
import type { Sql } from '../connection.ts';
import type { Paging } from '../page.ts';
import { matching, type TopicFilter, type TopicSummary, topicSummary } from '../topic/list-topics.ts';

type Hit = TopicSummary & {
  boardId: number;
  boardName: string;
  /** The newest post that holds all the words; null if only the title does, or the query is the topic's number. */
  postId: number | null;
  postAuthorName: string | null;
  content: string | null;
  total: number;
};

/** The topic that the query numbers, then those whose title matches, then by the newest matching post. A cursor is an offset. */
export async function searchTopics(
  { sql }: Database,
  boardIds: readonly number[],
  query: string,
  filter: TopicFilter,
  { limit, cursor }: Paging,
) {
  const { terms: typed, topicId } = readQuery(query);
  if (typed.length === 0) return { items: [], total: 0, nextCursor: null };
  const [terms, offset] = [await stem(sql, typed), cursor ?? 0];
  const allowed = sql`select id from topic where board_id = any(${boardIds}) and ${matching(sql, filter)}`;

  const hits = await sql.begin(async (sql) => {
    // Reading every entry looks cheap to the planner, which does not count the long ones that are stored out of line.
    const [, hits] = await sql.batch([
      sql`select set_config('enable_seqscan', 'off', true), set_config('jit', 'off', true)`,
      sql<Hit[]>`
        select ${topicSummary(sql, filter.readerId)}, topic.board_id, (select name from board where id = topic.board_id) as board_name,
          post_id, post.author_name as post_author_name, content, total
        from (
          select topic_id, min(rank) as rank, max(post_id) as post_id, count(*) over () as total from (
            select topic_id, post_id, case when post_id is null then 1 else 2 end as rank from search_entry
            where terms @@ ${toTsquery(terms)}::tsquery and board_id = any(${boardIds})
            union all
            select id, null, 0 from topic where id = ${topicId} and board_id = any(${boardIds})
          ) as entry
          group by topic_id ${filter.stages || filter.author ? sql`having topic_id in (${allowed})` : sql``}
          order by 2, 3 desc nulls last, topic_id desc limit ${limit} offset ${offset}
        ) as hit
        join topic on topic.id = hit.topic_id
        left join lateral (select author_name, content from post where topic_id = hit.topic_id and id = hit.post_id limit 1) as post on true
        order by rank, post_id desc nulls last, topic_id desc`,
    ]);
    return hits;
  });

  const total = hits[0]?.total ?? 0;
  return {
    items: hits.map(({ content, total: _, ...hit }) => ({
      ...hit,
      markedTitle: markMatches(hit.title, terms),
      snippet: content === null ? [] : snippetOf(content, terms),
    })),
    total,
    nextCursor: offset + limit < total ? offset + limit : null,
  };
}

async function stem(sql: Sql, terms: readonly SearchTerm[]): Promise<StemmedTerm[]> {
  const stems = await sql<{ stem: string }[]>`
    select stem_of(word) as stem from unnest(${terms.map((term) => term.word)}::text[]) as word`;
  return terms.map((term, index) => ({ ...term, stem: stems[index]?.stem ?? term.word }));
}

/** Words hold no quote or backslash, so each is a literal. */
function toTsquery(terms: readonly StemmedTerm[]): string {
  return terms.map(({ word, stem, isPrefix }) => `('${word}'${isPrefix ? ':*' : ''} | '${stem}')`).join(' & ');
}
