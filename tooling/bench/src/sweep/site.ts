import { pairAgent } from '@holdpoint/test-kit';
import { type Product, startProduct } from '../product.ts';
import { timedInterfaces } from './interfaces.ts';
import { startOutside } from './outside.ts';
import { seedInstance } from './seed.ts';
import { createStopwatch, type Stopwatch, takeTurns } from './stopwatch.ts';

export type Site = Awaited<ReturnType<typeof prepareSite>>;

/** Calls that belong together, and leave things ready for the next round. */
export type Errand = (site: Site, round: number) => Promise<unknown>;

/** The given instance as the small one, and another that is a hundred times larger. */
export async function prepareSites(product: Product) {
  const [second, outside, turns] = [await startProduct(), await startOutside(), takeTurns()];
  async function close(): Promise<void> {
    outside.close();
    await second[Symbol.asyncDispose]();
  }
  try {
    const small = await prepareSite(product, 1, outside.url, createStopwatch(turns));
    const large = await prepareSite(second, 100, outside.url, createStopwatch(turns));
    return { small, large, [Symbol.asyncDispose]: close };
  } catch (error) {
    await close();
    throw error;
  }
}

/** A seeded instance, as its busiest person sees it from its busiest board. */
async function prepareSite(product: Product, scale: number, outsideUrl: string, stopwatch: Stopwatch) {
  const { owner, sql } = product;
  const board = await product.addBoard();
  const boardId = board.id;
  const webhook = await owner.api.webhook.add.mutate({ boardId, name: 'Chat', format: 'json', url: outsideUrl });
  const agent = await pairAgent(product, owner);
  const { key } = await owner.api.apiKey.create.mutate({ name: 'Scripts' });
  await seedInstance(product, { personId: owner.id, boardId, webhookId: webhook.id }, scale);

  const { topicId: developedId } = await board.developed();
  // It has the longest thread.
  const [oldest] = await sql<{ topicId: number; postId: number; releaseId: number }[]>`
    select id as topic_id, last_post_id as post_id, release_id from topic where board_id = ${boardId} order by id limit 1`;
  if (!oldest) throw new Error('The board got no topics.');
  return {
    ...timedInterfaces(product, key, stopwatch),
    ...oldest,
    developedId,
    product,
    stopwatch,
    untimed: stopwatch.untimed,
    outsideUrl,
    board,
    boardId,
    agent,
  };
}
