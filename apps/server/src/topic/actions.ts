import { TOPIC_STATUSES } from '@holdpoint/domain';
import { Failure } from './failure.ts';
import { findBoard, readTopicId } from './find.ts';
import { threadLines, topicLines } from './output.ts';
import { fetchPosts, fetchTopics } from './pages.ts';
import { readText } from './read-text.ts';
import { type Flags, run } from './run.ts';
import { type SendFlags, sendOnce } from './send-once.ts';

const linkTo = (origin: string, topicId: number) => `${origin}/topics/${topicId}`;

export const newTopic = (title: string, text: string | undefined, flags: SendFlags & { board?: string }) =>
  run(flags, async (server) => {
    const content = await readText(text, flags.file);
    const boardId = await findBoard(server, flags.board);
    const { id } = await sendOnce(flags, (idempotencyKey) =>
      server.api.topic.create.mutate({ boardId, title, content, idempotencyKey }),
    );
    const url = linkTo(server.origin, id);
    return { json: { id, url }, text: () => url };
  });

export const listTopics = (flags: Flags & { board?: string; status?: string; limit: number; all: boolean }) =>
  run(flags, async (server) => {
    const statuses = flags.status?.split(',').map(readStatus);
    const filter = { boardId: await findBoard(server, flags.board), ...(statuses && { statuses }) };
    const { items, hasMore } = await fetchTopics(server.api, filter, flags.all ? Infinity : flags.limit);
    return {
      json: { items: items.map((topic) => ({ ...topic, url: linkTo(server.origin, topic.id) })), hasMore },
      text: () => topicLines(items),
      remark: hasMore ? 'There may be more: use --limit or --all.' : items.length === 0 ? 'No topics.' : undefined,
    };
  });

export const showTopic = (given: string, flags: Flags & { after: number; last?: number }) =>
  run(flags, async (server) => {
    const topicId = readTopicId(server, given);
    const topic = { ...(await server.api.topic.get.query({ topicId })), url: linkTo(server.origin, topicId) };
    const posts = await fetchPosts(server.api, topic, flags);
    return { json: { ...topic, posts }, text: () => threadLines(topic, posts) };
  });

export const postToTopic = (given: string, text: string | undefined, flags: SendFlags & { quiet: boolean }) =>
  run(flags, async (server) => {
    const topicId = readTopicId(server, given);
    const content = await readText(text, flags.file);
    const { postId } = await sendOnce(flags, (idempotencyKey) =>
      server.api.topic.post.mutate({ topicId, content, quiet: flags.quiet, idempotencyKey }),
    );
    return { json: { topicId, postId, url: linkTo(server.origin, topicId) }, text: () => `${postId}` };
  });

function readStatus(given: string) {
  const status = TOPIC_STATUSES.find((known) => known === given.trim().toLowerCase());
  if (!status) throw new Failure('usage', `--status takes ${TOPIC_STATUSES.join(', ')}.`);
  return status;
}
