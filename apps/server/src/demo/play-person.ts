import { setTimeout as sleep } from 'node:timers/promises';
import type { Client, Outputs } from '@holdpoint/client';
import { OperatorError } from '@holdpoint/store';
import { indented, printable } from '../cli/printable.ts';

const POLL_MS = 100;
const BANNER = 'Free delivery on orders over $15';

type Topic = Outputs['topic']['get'];

/** Does what a person would do in the browser, through the same procedures, and prints the thread as it grows. */
export async function playPerson(api: Client, topicId: number, shopUrl: string, signal: AbortSignal): Promise<void> {
  let lastPostId = 0;

  async function waitFor(status: Topic['status']): Promise<Topic> {
    for (; ; await sleep(POLL_MS, undefined, { signal })) {
      const topic = await api.topic.get.query({ topicId });
      const { items } = await api.topic.listPosts.query({ topicId, after: lastPostId, limit: 200 });
      for (const post of items) narrate(post);
      lastPostId = items.at(-1)?.id ?? lastPostId;
      if (topic.tasks.length > 0) continue;
      if (topic.status === status) return topic;
      throw new OperatorError(`The topic should be ${status} now, but is ${topic.status}. The last post says why.`);
    }
  }
  const isLive = async () => (await (await fetch(shopUrl)).text()).includes(BANNER);

  await waitFor('discussing');
  await api.topic.post.mutate({ topicId, content: `Make the banner say "${BANNER}" instead, and make it green.` });
  const { planPostId } = await waitFor('discussing');
  if (!planPostId)
    throw new OperatorError('The agent answered without a plan. Run the demo without --auto to talk it over.');
  await api.topic.approvePlan.mutate({ topicId, planPostId, lastPostId });

  const { commitSha = '' } = (await waitFor('dev_done')).release ?? {};
  if (await isLive()) throw new OperatorError('The shop changed before the deploy was approved.');
  console.log(`\n✓ Commit ${commitSha.slice(0, 7)} is pushed. The shop has not changed: that takes a second approval.`);
  await api.topic.approveDeploy.mutate({ topicId, commitSha, lastPostId });

  await waitFor('deployed');
  if (!(await isLive())) throw new OperatorError(`The deploy succeeded, but the shop does not say "${BANNER}".`);
  console.log(`\n✓ Deployed. The shop now says "${BANNER}".`);
}

function narrate(post: Outputs['topic']['listPosts']['items'][number]): void {
  const { authorType, authorName, role, kind, resultStatus, content } = post;
  const speaker = authorType === 'system' ? 'Holdpoint' : authorType === 'user' ? authorName : role;
  const heading = [speaker, authorType !== 'user' && authorType !== 'system' && kind.replace('_', ' '), resultStatus];
  console.log(`\n${printable(heading.filter(Boolean).join(' · '))}\n${indented(content)}`);
}
