import { atOnce, codeOf, signIn } from '@holdpoint/test-kit';
import { test } from '@holdpoint/test-kit/fixtures';
import { expect } from 'vitest';

test('a topic that is sent many times at once under one key, to two servers, is opened once', async ({
  instance,
  owner,
  board,
}) => {
  await using other = await instance.addServer();
  const apis = [owner.api, (await signIn(other.url, owner.email)).api];
  const topic = { boardId: board.id, title: 'Once', content: 'Only once.', idempotencyKey: 'k' };
  const answers = await atOnce(8, (index) => apis[index % 2].topic.create.mutate(topic));
  const stored = await instance.sql`select id from topic where board_id = ${board.id}`;
  expect(answers).toEqual(Array(8).fill(stored[0]));
  expect(stored).toHaveLength(1);
  expect(await board.worker.claimAll({ max: 8 })).toHaveLength(1);
});

test('a repeated post gets its first answer, even after the topic has closed', async ({ api, board }) => {
  const topicId = await board.open();
  const message = { topicId, content: 'Hello.', idempotencyKey: 'k' };
  const answer = await api.topic.post.mutate(message);
  expect((await board.topic(topicId)).lastPostId).toBe(answer.postId);
  await api.topic.close.mutate({ topicId });
  expect(await api.topic.post.mutate(message)).toEqual(answer);
});

test('a key names one message of one person, and a refusal does not use it up', async ({ api, board, colleague }) => {
  const topicId = await board.open();
  const message = { topicId, content: 'Hello.', idempotencyKey: 'k' };
  await api.topic.close.mutate({ topicId });
  expect(await codeOf(api.topic.post.mutate(message))).toBe('CONFLICT');
  await api.topic.reopen.mutate({ topicId });
  const answer = await api.topic.post.mutate(message);

  for (const change of [{ content: 'Goodbye.' }, { quiet: true }, { topicId: await board.open() }]) {
    await expect(api.topic.post.mutate({ ...message, ...change })).rejects.toThrow(/Something else was sent/);
  }
  expect(await codeOf(colleague.api.topic.post.mutate(message))).toBe('NOT_FOUND');
  await api.board.addMember.mutate({ boardId: board.id, email: colleague.email, role: 'member' });
  expect(await colleague.api.topic.post.mutate(message)).not.toEqual(answer);
});

test('a key is forgotten after a day, and none is stored unless one is sent', async ({ instance, api, board }) => {
  const keys = () => instance.sql`select key from idempotency_key where board_id = ${board.id}`;
  const message = { topicId: await board.open(), content: 'Hello.', idempotencyKey: 'k' };
  expect(await keys()).toEqual([]);
  const answer = await api.topic.post.mutate(message);
  await instance.sql`update idempotency_key set created_at = now() - interval '25 hours' where board_id = ${board.id}`;
  expect(await api.topic.post.mutate(message)).not.toEqual(answer);
  expect(await keys()).toHaveLength(1);
});
