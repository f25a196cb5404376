import { atOnce, seedHistory, seedPosts, type TestBoard, type TestWorker } from '@holdpoint/test-kit';
import { latency, printTable, quantile, time } from './measure.ts';
import type { Product } from './product.ts';

const ROUNDS = 3;

const CASES = [
  { name: '32 workers', workers: 32, tasks: 3200 },
  { name: '32 workers, after 100,000 deployed topics', workers: 32, tasks: 3200, history: 100_000 },
  { name: '1 worker', workers: 1, tasks: 300 },
  { name: '1 worker, threads of 6,000 posts', workers: 1, tasks: 20, posts: 6000 },
];

/** One cycle is a claim and the post that finishes it: two requests, each a durable commit. */
export async function benchClaimAndPost(product: Product): Promise<void> {
  const rows = [];
  for (const { name, workers: count, tasks, history, posts } of CASES) {
    const board = await product.addBoard();
    if (history) await seedHistory(product.sql, board.id, product.owner.id, history);
    const workers = [board.worker];
    while (workers.length < count) workers.push(await board.addWorker());

    const [rates, cycles]: [number[], number[]] = [[], []];
    // The first round warms up.
    for (let round = 0; round <= ROUNDS; round++) {
      await queueReplies(product, board, tasks, posts);
      const times: number[] = [];
      const elapsed = await time(() => Promise.all(workers.map((worker) => drain(product, worker, times))));
      if (times.length !== tasks) throw new Error(`${tasks} tasks were queued, but ${times.length} were done.`);
      if (round === 0) continue;
      rates.push((tasks / elapsed) * 1000);
      cycles.push(...times);
    }
    rows.push([name, Math.round(quantile(rates, 0.5)).toLocaleString('en'), ...latency(cycles)]);
  }
  printTable(['Claim + post', 'Cycles a second', 'Median', 'p99'], rows);
}

async function queueReplies({ call, owner, sql }: Product, board: TestBoard, count: number, posts = 0): Promise<void> {
  let left = count;
  await atOnce(16, async () => {
    while (left-- > 0) {
      const topic = { boardId: board.id, title: 'A change', content: 'Please change the file.' };
      const { result } = await call<{ result: { data: { id: number } } }>(
        '/trpc/topic.create',
        { cookie: owner.cookie },
        topic,
      );
      if (posts) await seedPosts(sql, result.data.id, posts);
    }
  });
}

async function drain({ call }: Product, { headers }: TestWorker, times: number[]): Promise<void> {
  for (;;) {
    const start = performance.now();
    const { tasks } = await call<{ tasks: { id: number; topic_id: number; claim_token: string }[] }>(
      '/mai/task/claim',
      headers,
      {},
    );
    if (!tasks[0]) return;
    const { id: task_id, topic_id, claim_token } = tasks[0];
    const message = { client_msg_id: '1', role: 'assistant', kind: 'message', content: 'Here is the answer.', done: 1 };
    await call('/mai/post', headers, { task_id, topic_id, claim_token, ...message });
    times.push(performance.now() - start);
  }
}
