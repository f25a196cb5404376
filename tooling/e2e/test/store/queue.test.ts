import { setMaxListeners } from 'node:events';
import { claimTasks, openTopic, releaseTask, TASK_KINDS } from '@holdpoint/domain';
import { atOnce } from '@holdpoint/test-kit';
import { test } from '@holdpoint/test-kit/fixtures';
import { expect, vi } from 'vitest';

const asPerson = ({ id, username }) => ({ kind: 'person', id, name: username, via: 'session' });
const claim = ({ id }) => claimTasks({ workerId: id, kinds: TASK_KINDS, max: 1, leaseSeconds: 600 });

test("a task that returns to the queue is first again, though the queue's mark had passed it", async ({
  instance,
  board,
  owner,
}) => {
  const change = (command) => instance.store.boards.change(board.id, command);
  await atOnce(140, () => change(openTopic({ by: asPerson(owner), title: 'A change', content: 'Please.' })));
  const [[first]] = await atOnce(130, () => change(claim(board.worker)));
  const [{ fromTaskId }] = await instance.sql`select from_task_id from queue_mark where board_id = ${board.id}`;
  expect(fromTaskId).toBeGreaterThan(first.id);

  await change(releaseTask({ workerId: board.worker.id, taskId: first.id, claimToken: first.claim.token }));
  const rest = (await atOnce(20, () => change(claim(board.worker)))).flat();
  expect(rest).toHaveLength(11);
  expect(rest[0].id).toBe(first.id);
});

/** Claims that sleep, and a count of how often any of them has looked. */
async function sleepers({ store }, board, workers, signal) {
  setMaxListeners(0, signal);
  const seen = { looks: 0, sleeping: 0 };
  const answers = workers.map(({ worker, allowed = TASK_KINDS }) =>
    store.boards.awaitTasks({
      boardId: board.id,
      kinds: TASK_KINDS,
      seconds: 50,
      signal,
      isClosing: () => false,
      idle(sleep) {
        seen.sleeping++;
        return sleep().finally(() => seen.sleeping--);
      },
      async look() {
        seen.looks++;
        return { tasks: await store.boards.change(board.id, claim(worker)), allowed };
      },
    }),
  );
  await vi.waitUntil(() => seen.sleeping === workers.length);
  return { seen, answers };
}

test('a new task wakes one of a hundred claims, and shares its commit with it', async ({ instance, board }) => {
  const hangUp = new AbortController();
  const { seen, answers } = await sleepers(instance, board, Array(100).fill(board), hangUp.signal);
  const topicId = await board.open();
  expect(await Promise.race(answers)).toMatchObject([{ topicId }]);
  await vi.waitUntil(() => seen.sleeping === 99);
  // The next one looks whether there is more, and the slow poll may add one.
  expect(seen.looks - 100).toBeLessThanOrEqual(3);
  expect(await instance.sql`select distinct xmin::text from audit_event where topic_id = ${topicId}`).toHaveLength(1);
  hangUp.abort();
  await Promise.all(answers);
});

test('one hint is enough for many tasks, and a machine that may not take them does not swallow it', async ({
  instance,
  board,
  owner,
}) => {
  const hangUp = new AbortController();
  const deployer = { worker: await board.addWorker(['deploy']), allowed: ['deploy'] };
  const { answers } = await sleepers(instance, board, [deployer, board, board, board], hangUp.signal);
  const publish = vi.spyOn(instance.store.feed, 'publish').mockImplementation(() => {});
  const open = openTopic({ by: asPerson(owner), title: 'A change', content: 'Please.' });
  await atOnce(3, () => instance.store.boards.change(board.id, open));
  publish.mockRestore();

  const deliver = vi.spyOn(instance.store.feed, 'deliver');
  instance.store.boards.expectTask(board.id, 'reply');
  expect((await Promise.all(answers.slice(1))).flat()).toHaveLength(3);
  expect(deliver.mock.calls.flat(2).length).toBeGreaterThanOrEqual(4);
  deliver.mockRestore();
  hangUp.abort();
  expect(await answers[0]).toEqual([]);
});

test('tasks that a machine may not take do not keep it looking', async ({ instance, board }) => {
  const { boards } = instance.store;
  const hangUp = new AbortController();
  const deployer = await board.addWorker(['deploy']);
  let looks = 0;
  await boards.awaitTasks({
    boardId: board.id,
    kinds: TASK_KINDS,
    seconds: 50,
    signal: hangUp.signal,
    isClosing: () => false,
    idle(sleep) {
      setImmediate(() => hangUp.abort());
      return sleep();
    },
    async look() {
      // As on a busy board, a reply is queued during each look.
      boards.expectTask(board.id, 'reply');
      looks++;
      return { tasks: await boards.change(board.id, claim(deployer)), allowed: ['deploy'] };
    },
  });
  expect(looks).toBe(1);
});

test('a claim that joins sleepers still gets back what it holds, and still learns that it was revoked', async ({
  instance,
  api,
  board,
}) => {
  const hangUp = new AbortController();
  const late = await board.addWorker();
  await board.open();
  const held = await late.claim({ client_claim_id: 'lost' });
  const { answers } = await sleepers(instance, board, [board], hangUp.signal);
  expect(await late.claimAll({ client_claim_id: 'lost', wait: 50 })).toEqual([held]);
  await api.worker.revoke.mutate({ workerId: late.id });
  expect(await late.requestClaim({ wait: 50 })).toMatchObject({ code: 'unauthorized_or_pending' });
  expect(await late.requestClaim({ wait: -1 })).toMatchObject({ code: 'unauthorized_or_pending' });
  hangUp.abort();
  await Promise.all(answers);
});
