import { createHmac, randomBytes, randomInt } from 'node:crypto';
import * as rules from '@holdpoint/domain';
import { z } from 'zod';
import { id, name, sha256Hex } from '../fields.ts';
import { networkOf } from '../limits/network.ts';
import { publicProcedure } from '../procedures.ts';

/** Without the characters that are read as one another: 0 and O, 1, I and L. */
const CODE_ALPHABET = '23456789ABCDEFGHJKMNPQRSTUVWXYZ';

export const registerWorker = publicProcedure
  .input(z.object({ boardId: id, name, os: name, arch: name, secretSha256: sha256Hex }))
  .mutation(async ({ ctx, input: { boardId, ...machine } }) => {
    // Keyed, so that it tells nobody the network.
    const mark = createHmac('sha256', ctx.vault.keyFor('fingerprint')).update(`${boardId} ${networkOf(ctx.ip, 48)}`);
    const workerId = `w_${randomBytes(10).toString('hex')}${mark.digest('hex').slice(0, 8)}`;
    const verificationCode = `${codeHalf()}-${codeHalf()}`;
    await ctx.store.boards.change(boardId, rules.registerWorker({ ...machine, id: workerId, verificationCode }));
    return { workerId, verificationCode };
  });

function codeHalf(): string {
  return Array.from({ length: 4 }, () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)]).join('');
}
