import { appRouter, call, fields } from '@holdpoint/api';
import { z } from 'zod';
import { answer, ok } from '../answers.ts';
import { id } from '../request-fields.ts';
import { endpoint } from '../trpc.ts';

const { name } = fields;
const secretSha256 = fields.sha256Hex.meta({ description: "Of the secret's text: 256 random bits, as 64 hex digits." });

export const register = endpoint({
  method: 'POST',
  path: '/worker/register',
  protect: false,
  summary: 'Ask to join a board',
  description:
    "The machine makes its own secret and prints `verification_code`, which the board's owner types in to approve it.",
})
  .input(z.object({ board_id: id, name, os: name, arch: name, secret_sha256: secretSha256 }))
  .output(answer({ worker_id: z.string(), verification_code: z.string() }))
  .mutation(async ({ ctx, input: { board_id, secret_sha256, ...machine } }) => {
    const registered = await call(ctx.api, appRouter.worker.register, {
      ...machine,
      boardId: board_id,
      secretSha256: secret_sha256,
    });
    return ok({ worker_id: registered.workerId, verification_code: registered.verificationCode });
  });
