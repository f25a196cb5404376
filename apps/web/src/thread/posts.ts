import type { Inputs, Outputs } from '@holdpoint/client';
import { queryOptions } from '@tanstack/react-query';
import { queryClient } from '../api/query-client.ts';
import { client, trpc } from '../api/trpc.ts';
import { serverText } from '../i18n/server-text.ts';
import { prepareMarkdown } from '../markdown/markdown-query.ts';
import { foldProgress } from './timeline/fold-progress.ts';

export type Post = Outputs['topic']['listPosts']['items'][number];

/** An unbroken run of a thread's posts, oldest first, that reaches to its end. */
export type Thread = { posts: Post[]; hasEarlier: boolean };

const LONGEST_PAGE = 200;

/** Posts never change, so a refetch asks only for those after the last one held. */
export function postsQuery(topicId: number) {
  return queryOptions({
    queryKey: keyOf(topicId),
    structuralSharing: false,
    async queryFn(): Promise<Thread> {
      const last = held(topicId)?.posts.at(-1);
      if (!last) return fetchBefore(topicId);

      const newer = await fetchAfter(topicId, last.id);
      // Read again: earlier posts may have been added meanwhile.
      const thread = held(topicId) ?? (await fetchBefore(topicId));
      const end = thread.posts.at(-1)?.id ?? 0;
      return { ...thread, posts: [...thread.posts, ...newer.filter(({ id }) => id > end)] };
    },
  });
}

export function postQuery(topicId: number, postId: number) {
  return trpc.topic.getPost.queryOptions({ topicId, postId }, { staleTime: 'static' });
}

export async function loadEarlierPosts(topicId: number): Promise<void> {
  const first = held(topicId)?.posts[0];
  let { posts, hasEarlier } = await fetchBefore(topicId, first?.id);
  // A page that folds into one row would show nothing new, so a long run of progress is passed in one go.
  while (hasEarlier && foldProgress(posts).length === 1) {
    const page = await fetchBefore(topicId, posts[0]?.id, LONGEST_PAGE);
    [posts, hasEarlier] = [[...page.posts, ...posts], page.hasEarlier];
  }
  const thread = held(topicId);
  if (thread && thread.posts[0] === first) {
    queryClient.setQueryData<Thread>(keyOf(topicId), { posts: [...posts, ...thread.posts], hasEarlier });
  }
}

/** The procedure's own key and one more part: live updates match it, and it cannot be taken for a single page. */
function keyOf(topicId: number) {
  return [...trpc.topic.listPosts.queryKey({ topicId }), 'thread'];
}

function held(topicId: number) {
  return queryClient.getQueryData<Thread>(keyOf(topicId));
}

async function fetchPage(range: Inputs['topic']['listPosts']) {
  const { items, hasMore } = await client.topic.listPosts.query(range);
  return { items: items.map(translated), hasMore };
}

/** Only the first line of a system post is the server's. What follows is someone's own words. */
function translated(post: Post): Post {
  return post.authorType === 'system' ? { ...post, content: post.content.replace(/^.*/, serverText) } : post;
}

async function fetchBefore(topicId: number, before?: number, limit?: number): Promise<Thread> {
  const { items, hasMore } = await fetchPage({ topicId, before, limit });
  await prepare(items);
  return { posts: items, hasEarlier: hasMore };
}

async function fetchAfter(topicId: number, after: number): Promise<Post[]> {
  const { items, hasMore } = await fetchPage({ topicId, after });
  const last = items.at(-1);
  if (hasMore && last) return [...items, ...(await fetchAfter(topicId, last.id))];
  await prepare(items);
  return items;
}

function prepare(posts: Post[]) {
  return prepareMarkdown(foldProgress(posts).map(({ post }) => post));
}
