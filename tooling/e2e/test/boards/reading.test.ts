import { createClient } from '@holdpoint/client';
import { accepted, codeOf, PLAN } from '@holdpoint/test-kit';
import { test } from '@holdpoint/test-kit/fixtures';
import { expect } from 'vitest';

async function isUnread({ api }, topicId) {
  return (await api.inbox.list.query({})).items.find((item) => item.topicId === topicId).isUnread;
}

test('each person has a read position of their own, which only moves forward', async ({
  owner,
  colleague,
  board,
  api,
}) => {
  await api.board.addMember.mutate({ boardId: board.id, email: colleague.email, role: 'approver' });
  const { topicId, planPostId } = await board.planned();
  expect(await isUnread(owner, topicId)).toBe(true);

  await api.topic.markRead.mutate({ topicId, postId: planPostId });
  await api.topic.markRead.mutate({ topicId, postId: (await board.topic(topicId)).firstPostId });
  expect([await isUnread(owner, topicId), await isUnread(colleague, topicId)]).toEqual([false, true]);

  await colleague.api.topic.post.mutate({ topicId, content: 'One more thing.', quiet: true });
  expect(await isUnread(owner, topicId)).toBe(true);
  expect((await board.topic(topicId)).read.postId).toBe(planPostId);
});

test('it remembers the last two plans that were read, and none that was skipped', async ({ board, api, worker }) => {
  const { topicId, planPostId: first } = await board.planned();
  async function revise() {
    await api.topic.post.mutate({ topicId, content: 'Again.' });
    return accepted(await worker.post(await worker.claim(), PLAN)).post_id;
  }
  await api.topic.markRead.mutate({ topicId, postId: first, planPostId: first });
  await revise();
  const third = await revise();
  for (const planPostId of [third, third, first, undefined])
    await api.topic.markRead.mutate({ topicId, postId: third, planPostId });

  expect((await board.topic(topicId)).read).toEqual({ postId: third, planPostId: third, earlierPlanPostId: first });
});

test("it takes no other topic's post, and no word from an API key", async ({ instance, board, api }) => {
  const [one, other] = [await board.planned(), await board.planned()];
  const { topicId } = one;
  const script = createClient({ url: instance.url, apiKey: (await api.apiKey.create.mutate({ name: 'CI' })).key });

  expect(await codeOf(api.topic.markRead.mutate({ topicId, postId: other.planPostId }))).toBe('NOT_FOUND');
  expect(await codeOf(script.topic.markRead.mutate({ topicId, postId: one.planPostId }))).toBe('FORBIDDEN');
  await api.topic.markRead.mutate({ topicId, postId: one.planPostId, planPostId: other.planPostId });
  expect((await board.topic(topicId)).read.planPostId).toBeNull();
});
