import type { Services } from '../context.ts';
import { restAfter } from '../rest.ts';

/** In days. What has no limit is kept for good. */
export interface Retention {
  builds?: number | undefined;
  posts?: number | undefined;
  events?: number | undefined;
}

/** How many times as long as a step took the loop then rests, so that a first pruning does not slow the boards. */
const REST = 4;

export async function pruneRecords(
  { store: { retention }, closing }: Pick<Services, 'store' | 'closing'>,
  { builds, posts, events }: Retention,
): Promise<void> {
  async function repeat(step: () => Promise<number>): Promise<void> {
    for (let count = 1; count > 0 && !closing.aborted; ) {
      const start = performance.now();
      count = await step();
      await restAfter(start, REST, closing);
    }
  }

  if (builds !== undefined) {
    for (const ownerId of await retention.listOwners(builds))
      await repeat(() => retention.pruneBuilds(ownerId, builds));
  }
  if (posts !== undefined) {
    for (let afterId: number | undefined = 0; afterId !== undefined && !closing.aborted; ) {
      const topicIds = await retention.listTopics(posts, afterId);
      for (const topicId of topicIds) await repeat(() => retention.prunePosts(topicId, posts));
      afterId = topicIds.at(-1);
    }
  }
  // Last, since it stops at a broken seal.
  if (events !== undefined) await repeat(() => retention.pruneEvents(events));
}
