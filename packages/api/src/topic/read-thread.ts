import { refuse } from '@holdpoint/domain';
import { z } from 'zod';
import { id } from '../fields.ts';
import { workerProcedure } from '../procedures.ts';
import { readTip } from '../repository/read-tip.ts';

/** All that a worker needs to know of a topic. */
export const readThread = workerProcedure
  .input(z.object({ topicId: id, after: id.optional() }))
  .query(async ({ ctx, input: { topicId, after } }) => {
    const { store, boardId } = ctx;
    // The remote may be slow, so it is asked first: the thread is then as new as it can be.
    const { board: known, live } = await store.boards.get(boardId);
    const { board } = await readTip(ctx, known, 'recent');
    const found = await store.topics.find(boardId, topicId);
    const { topic, release } = found ?? refuse('topic_not_found', `This board has no topic ${topicId}.`);
    // Posts that came after the topic was read are left out, so that the two agree.
    const posts = await store.topics.listPosts(topicId, { after, before: topic.lastPostId + 1 });

    const { id, status, repoName, repoUrl, defaultBranch, repoVerified, headSha } = board;
    return {
      board: {
        id,
        status,
        repoName,
        repoUrl,
        defaultBranch,
        repoVerified,
        headSha,
        liveCommitSha: live?.commitSha ?? null,
      },
      topic,
      release,
      posts,
    };
  });
