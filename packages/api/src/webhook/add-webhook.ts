import { refuse, WEBHOOK_FORMATS, WEBHOOK_KINDS } from '@holdpoint/domain';
import { findUrlProblem, newSigningSecret, readWebhookUrl } from '@holdpoint/notify';
import { z } from 'zod';
import { boardProcedure } from '../board-procedures.ts';
import { name } from '../fields.ts';

export const addWebhook = boardProcedure('manage')
  .input(
    z.object({
      name,
      format: z.enum(WEBHOOK_FORMATS),
      url: z.string().max(2000, 'Must be at most 2000 characters.'),
      kinds: z.array(z.enum(WEBHOOK_KINDS)).default([...WEBHOOK_KINDS]),
    }),
  )
  .mutation(async ({ ctx: { store, vault, account, person, boardId, origin }, input }) => {
    if (input.kinds.length === 0) refuse('bad_input', 'Choose at least one thing to send.');
    const url =
      readWebhookUrl(input.url) ??
      refuse('bad_input', 'The URL must be an address like https://example.com/hooks/holdpoint.');
    const problem = await findUrlProblem(url, input.format, account.isAdmin);
    if (problem) refuse(problem.isForbidden ? 'forbidden' : 'bad_input', problem.message);

    const secret = newSigningSecret();
    const id = await store.webhooks.add(person, {
      boardId,
      name: input.name,
      format: input.format,
      kinds: WEBHOOK_KINDS.filter((kind) => input.kinds.includes(kind)),
      sealedUrl: await vault.seal(url.href),
      sealedSecret: await vault.seal(secret),
      origin,
    });
    return { id, secret };
  });
