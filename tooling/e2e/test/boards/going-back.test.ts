import { accepted, codeOf, createRepository, DEPLOYED } from '@holdpoint/test-kit';
import { test } from '@holdpoint/test-kit/fixtures';
import { expect } from 'vitest';

test('rolling back leads to what was live before, never to a release that was taken out', async ({
  api,
  board,
  worker,
}) => {
  const [good, bad] = [await board.deployed(), await board.deployed()];
  const { topicId } = await api.board.prepareRollback.mutate({ releaseId: good.releaseId });
  await board.approveDeploy(topicId);
  accepted(await worker.post(await worker.claim(), DEPLOYED));

  expect((await worker.thread(bad.topicId)).posts.at(-1).content).toMatch(/no longer live: it was reverted/);
  expect((await board.topic(bad.topicId)).rollbackTarget).toMatchObject({
    commitSha: bad.commitSha,
    wasReverted: true,
  });
  const fix = await board.deployed();
  expect((await board.topic(fix.topicId)).rollbackTarget).toMatchObject({
    commitSha: good.commitSha,
    wasReverted: false,
  });
});

test('work that was approved for one repository is not done in another', async ({ instance, api, board }) => {
  const { topic_id: topicId } = await board.developing();
  const other = await createRepository(instance.folder);
  const pointAt = ({ path }) =>
    codeOf(api.board.setRepository.mutate({ boardId: board.id, repo: path, defaultBranch: 'main' }));
  expect(await pointAt(other)).toBe('CONFLICT');
  expect(await pointAt(board.repo)).toBe('OK');
  await api.topic.stop.mutate({ topicId });
  expect(await pointAt(other)).toBe('OK');
});
