import { seedHistory, seedPosts } from '@holdpoint/test-kit';
import { latency, printTable, sample } from './measure.ts';
import type { Product } from './product.ts';

const SIZES = [
  { posts: 10, topics: 10 },
  { posts: 6000, topics: 10_000 },
];

/** The same reads on a small board and on a large one. */
export async function benchReads(product: Product): Promise<void> {
  const { call, owner, sql } = product;
  const query = (name: string, input: object) =>
    call(`/trpc/${name}?input=${encodeURIComponent(JSON.stringify(input))}`, { cookie: owner.cookie });
  const rows = new Map<string, string[]>();

  for (const { posts, topics } of SIZES) {
    const { id: boardId, open, topic, worker } = await product.addBoard();
    await seedHistory(sql, boardId, owner.id, topics - 1);
    const topicId = await open();
    await seedPosts(sql, topicId, posts - 1);
    const { lastPostId } = await topic(topicId);
    const reads = {
      'A worker reads the whole thread': () => call(`/mai/topic?topic_id=${topicId}`, worker.headers),
      'A worker reads the newest post': () =>
        call(`/mai/topic?topic_id=${topicId}&after=${lastPostId - 1}`, worker.headers),
      '`topic.listPosts`, the newest 50': () => query('topic.listPosts', { topicId }),
      '`topic.get`': () => query('topic.get', { topicId }),
      '`topic.list`': () => query('topic.list', { boardId }),
      '`inbox.list`': () => query('inbox.list', {}),
    };
    for (const [name, read] of Object.entries(reads))
      rows.set(name, [...(rows.get(name) ?? []), latency(await sample(100, read)).join(' / ')]);
  }
  const sizes = SIZES.map(
    ({ posts, topics }) => `${posts.toLocaleString('en')} posts, ${topics.toLocaleString('en')} topics`,
  );
  printTable(
    ['Read (median / p99)', ...sizes],
    [...rows].map(([name, cells]) => [name, ...cells]),
  );
}
