import {
  appRouter,
  call,
  POST_KINDS,
  RESULT_STATUSES,
  type ThreadPost,
  TOPIC_STATUSES,
  WORKER_ROLES,
} from '@holdpoint/api';
import { z } from 'zod';
import { answer, bit, ok, seconds, toBit, toSeconds } from '../answers.ts';
import { queryId } from '../request-fields.ts';
import { endpoint } from '../trpc.ts';

const post = z
  .object({
    id: z.int(),
    safe_id: z.string().meta({ description: "The person's user name; empty for a worker's or the system's post." }),
    author_type: z.enum(['user', 'mai', 'system']),
    author_role: z.enum([...WORKER_ROLES, '']),
    kind: z.enum(POST_KINDS),
    result_status: z.enum([...RESULT_STATUSES, '']),
    content: z.string(),
    ts_a: seconds,
    event: z.string().meta({ description: 'What a system post reports, such as plan_approved; empty for any other.' }),
    quiet: bit,
    can_approve: bit.meta({ description: '1 only for a post made in a session by someone who could then approve.' }),
  })
  .meta({ id: 'Post' });

const thread = {
  board: z.object({
    id: z.int(),
    repo_name: z.string(),
    repo_url: z.string(),
    default_branch: z.string(),
    status: z.enum(['active', 'paused']),
    repo_verified: bit,
    live_commit_sha: z.string(),
  }),
  head_sha: z
    .string()
    .meta({ description: 'At most 10 s old; the last one known, or empty, while the remote is unreachable.' }),
  topic: z.object({
    id: z.int(),
    board_id: z.int(),
    title: z.string(),
    status: z.enum(TOPIC_STATUSES),
    plan_post_id: z.int().meta({ description: '0 if none.' }),
    release_id: z.int().meta({ description: '0 if none.' }),
  }),
  release: z.object({ id: z.int(), topic_id: z.int(), commit_sha: z.string(), ts_a: seconds }).nullable(),
  posts: z.array(post),
};

export const topic = endpoint({
  method: 'GET',
  path: '/topic',
  summary: 'Read a thread',
  description: 'The topic, its board and release, and its posts, oldest first.',
})
  .input(
    z.object({
      topic_id: queryId,
      after: queryId.meta({ description: 'Leaves out the posts up to this one.' }).optional(),
    }),
  )
  .output(answer(thread))
  .query(async ({ ctx, input }) => {
    const asked = { topicId: Number(input.topic_id), after: Number(input.after ?? 0) };
    const { board, topic, release, posts } = await call(ctx.api, appRouter.topic.readThread, asked);
    return ok({
      board: {
        id: board.id,
        repo_name: board.repoName ?? '',
        repo_url: board.repoUrl ?? '',
        default_branch: board.defaultBranch,
        status: board.status,
        repo_verified: toBit(board.repoVerified),
        live_commit_sha: board.liveCommitSha ?? '',
      },
      head_sha: board.headSha ?? '',
      topic: {
        id: topic.id,
        board_id: topic.boardId,
        title: topic.title,
        status: topic.status,
        plan_post_id: topic.planPostId ?? 0,
        release_id: topic.releaseId ?? 0,
      },
      release: release && {
        id: release.id,
        topic_id: release.topicId,
        commit_sha: release.commitSha,
        ts_a: toSeconds(release.createdAt),
      },
      posts: posts.map(spellPost),
    });
  });

function spellPost(posted: ThreadPost): z.infer<typeof post> {
  return {
    id: posted.id,
    safe_id: (posted.authorType === 'user' && posted.authorName) || '',
    author_type: posted.authorType,
    author_role: posted.role ?? '',
    kind: posted.kind,
    result_status: posted.resultStatus ?? '',
    content: posted.content,
    ts_a: toSeconds(posted.createdAt),
    event: posted.event ?? '',
    quiet: toBit(posted.quiet),
    can_approve: toBit(posted.canApprove),
  };
}
