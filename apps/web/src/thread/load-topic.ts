import { queryClient } from '../api/query-client.ts';
import { trpc } from '../api/trpc.ts';
import { postQuery, postsQuery } from './posts.ts';
import { awaitsDeploy, earlierPlanOf, evidenceQuery, topicQuery } from './topic.ts';

/** All that a topic's decision rests on. It must not be offered from a stale cache, only to change under the person's eyes. */
export async function loadTopic(topicId: number) {
  const [topic] = await Promise.all([loadWithGrounds(topicId), queryClient.fetchQuery(postsQuery(topicId))]);
  return topic;
}

async function loadWithGrounds(topicId: number) {
  const topic = await queryClient.fetchQuery(topicQuery(topicId));
  const { boardId, release } = topic;
  const earlierPlanId = earlierPlanOf(topic);
  await Promise.all([
    queryClient.ensureQueryData(trpc.board.get.queryOptions({ boardId })),
    release && awaitsDeploy(topic) && queryClient.prefetchQuery(evidenceQuery(release.id)),
    earlierPlanId && queryClient.prefetchQuery(postQuery(topicId, earlierPlanId)),
  ]);
  return topic;
}
