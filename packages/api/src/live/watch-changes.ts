import { refuse } from '@holdpoint/domain';
import type { Channel } from '@holdpoint/store';
import { demandOpen } from '../errors.ts';
import { personProcedure } from '../procedures.ts';

/** `resync`: anything may have changed. `workspace`: agents, requests, projects or builds did.
 * `board`: these topics did, and the lists that show them; null where any may have. */
export type Change =
  { type: 'resync' | 'workspace' } | { type: 'board'; boardId: number; topicIds: readonly number[] | null };

/** How long a lost hint can go unnoticed. */
const RESYNC_MS = 30_000;

/** Says where to look again. It carries no content, so a reader that reconnects has nothing to catch up on but one resync. */
export const watchChanges = personProcedure.subscription(async function* ({ ctx, signal }): AsyncGenerator<Change> {
  const { store, person, closing, visit } = ctx;
  const own: Channel = `person:${person.id}`;
  while (!signal?.aborted) {
    demandOpen(closing);
    const boards = await store.boards.list(person.id);
    const boardIds = new Map(boards.map(({ id }): [Channel, number] => [`board:${id}`, id]));
    using watch = store.feed.watch([own, `workspace:${person.id}`, ...boardIds.keys()]);
    // Once the watch is set, so that the end of a session is either seen here or heard of.
    if ((await ctx.recheck()).kind !== person.via) refuse('not_signed_in', 'Your session has ended. Sign in again.');
    yield { type: 'resync' };

    // On a whole second, so that many streams share one waking and one statement.
    const deadline = Math.floor((performance.now() + RESYNC_MS) / 1000) * 1000;
    while (!closing.aborted && performance.now() < deadline) {
      const hints = await visit.idle(() => watch.next(deadline - performance.now(), signal));
      if (signal?.aborted) return;
      if (hints.some(({ channel }) => channel === own)) break;
      for (const { channel, topicIds } of hints) {
        const boardId = boardIds.get(channel);
        yield boardId === undefined ? { type: 'workspace' } : { type: 'board', boardId, topicIds };
      }
    }
  }
});
