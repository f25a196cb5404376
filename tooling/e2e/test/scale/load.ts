import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { createClient } from '@holdpoint/client';
import { accepted, createBoard, PASSWORD, signIn } from '@holdpoint/test-kit';
import { expect, vi } from 'vitest';

/** Makes the first person and a board, as a new operator would, through `url`. */
export async function setUp({ url, setupUrl }, folder) {
  const email = 'ada@example.com';
  const token = new URL(setupUrl).hash.slice(1);
  const stranger = createClient({ url, headers: { origin: url } });
  await stranger.invitation.accept.mutate({ token, email, username: 'ada', password: PASSWORD });
  const owner = await signIn(url, email);
  await owner.api.account.acceptTerms.mutate({});
  return { owner, board: await createBoard({ url, folder }, owner) };
}

/** No answer, or one that says to try again. A 500 or a refusal is a failure. */
const isWorthRetrying = (error) =>
  error.data ? error.data.code === 'SERVICE_UNAVAILABLE' : !/Refused|HTTP (4..|500)/.test(error.message);

/**
 * People open topics and post to them while workers claim and answer. Each call is sent again, unchanged, for as long as
 * it has no answer. `check` then holds what they were told against the database.
 */
export function startLoad({ owner: { api }, board }, loops = 3) {
  const told = { posts: [], tasks: [], retries: 0 };
  const mark = randomUUID();
  const newText = () => `${mark} ${randomUUID()}`;
  let isRunning = true;
  let failure;

  async function insist(call) {
    for (const deadline = Date.now() + 45_000; ; told.retries++, await sleep(50)) {
      try {
        return await call();
      } catch (error) {
        if (!isWorthRetrying(error) || Date.now() > deadline) throw error;
      }
    }
  }

  async function person() {
    const [first, second] = [newText(), newText()];
    const topic = { boardId: board.id, title: 'Load', content: first, idempotencyKey: first };
    const { id: topicId } = await insist(() => api.topic.create.mutate(topic));
    told.posts.push(first);
    await insist(() => api.topic.post.mutate({ topicId, content: second, quiet: true, idempotencyKey: second }));
    told.posts.push(second);
    await insist(() => api.topic.get.query({ topicId }));
  }

  async function worker() {
    const claim = { kinds: ['reply'], wait: 1, client_claim_id: randomUUID() };
    for (const task of await insist(() => board.worker.claimAll(claim))) {
      told.tasks.push(task.id);
      const content = newText();
      accepted(await insist(() => board.worker.post(task, { content, client_msg_id: content, done: 1 })));
      told.posts.push(content);
    }
  }

  async function repeat(step) {
    while (isRunning) await step();
  }
  const running = Promise.all(
    [person, worker].flatMap((step) =>
      Array.from({ length: loops }, () =>
        repeat(step).catch((error) => {
          failure ??= error;
        }),
      ),
    ),
  );
  async function stop() {
    isRunning = false;
    await running;
  }

  return {
    told,
    /** Resolves once workers have been handed some more tasks. */
    async progress(tasks = 2 * loops) {
      const goal = told.tasks.length + tasks;
      await vi.waitUntil(() => failure || told.tasks.length >= goal, { timeout: 50_000, interval: 20 });
      if (failure) throw failure;
    },
    async check(sql) {
      await stop();
      if (failure) throw failure;
      const stored = await sql`select content from post where board_id = ${board.id} and starts_with(content, ${mark})`;
      expect(stored.map(({ content }) => content).sort()).toEqual(told.posts.toSorted());
      expect(new Set(told.tasks).size).toBe(told.tasks.length);
    },
    [Symbol.asyncDispose]: stop,
  };
}
