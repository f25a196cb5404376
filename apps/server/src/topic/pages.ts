import type { Client, Inputs, Outputs } from '@holdpoint/client';

export type TopicSummary = Outputs['topic']['list']['items'][number];
export type Post = Outputs['topic']['listPosts']['items'][number];

const PAGE = 200;

/** Newest first. */
export async function fetchTopics(api: Client, filter: Inputs['topic']['list'], count: number) {
  const items: TopicSummary[] = [];
  let cursor: number | null | undefined;
  while (cursor !== null && items.length < count) {
    const page = await api.topic.list.query({ ...filter, cursor, limit: Math.min(PAGE, count - items.length) });
    items.push(...page.items);
    cursor = page.nextCursor;
  }
  return { items, hasMore: cursor !== null };
}

/** Oldest first. They end with the post that the topic was read at, so that both show one moment. */
export async function fetchPosts(
  api: Client,
  topic: { id: number; lastPostId: number },
  { after, last = Infinity }: { after: number; last?: number },
): Promise<Post[]> {
  const posts: Post[] = [];
  let before = topic.lastPostId + 1;
  while (posts.length < last && before > after + 1) {
    const limit = Math.min(PAGE, last - posts.length);
    const { items, hasMore } = await api.topic.listPosts.query({ topicId: topic.id, before, limit });
    posts.unshift(...items.filter(({ id }) => id > after));
    before = hasMore ? (items[0]?.id ?? 0) : 0;
  }
  return posts;
}
