import { refuse } from '@holdpoint/domain';
import { z } from 'zod';
import { sha256Hex } from '../fields.ts';
import { publicProcedure } from '../procedures.ts';

// Public, since a machine installs before it has credentials. What it trusts is the signature, not this server.

export const getNodeRelease = publicProcedure.query(async ({ ctx }) => (await ctx.store.nodeReleases.find()) ?? null);

export const getNodeArchive = publicProcedure.input(z.object({ sha256: sha256Hex })).query(async ({ ctx, input }) => {
  const archive = await ctx.store.nodeReleases.findArchive(input.sha256);
  return {
    base64: (archive ?? refuse('not_found', 'No release has an archive with this checksum.')).toString('base64'),
  };
});
