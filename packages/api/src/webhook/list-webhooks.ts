import { boardProcedure } from '../board-procedures.ts';

/** Of a URL, only the host is ever shown again: the rest is what lets anyone post to the channel. */
export const listWebhooks = boardProcedure('manage').query(async ({ ctx: { store, vault, boardId } }) => ({
  items: await Promise.all(
    (await store.webhooks.list(boardId)).map(async ({ sealedUrl, ...webhook }) => ({
      ...webhook,
      host: new URL(await vault.open(sealedUrl)).host,
    })),
  ),
}));
