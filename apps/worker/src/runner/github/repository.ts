import * as z from 'zod';
import type { Api } from './api.ts';

const Repository = z.object({
  /** The present one, if the repository has moved. */
  owner: z.object({ login: z.string() }),
  full_name: z.string(),
  archived: z.boolean(),
  permissions: z.object({ push: z.boolean() }).optional(),
  /** Shown only to a token that may write the contents. */
  allow_merge_commit: z.boolean().optional(),
});

export const readRepository = (api: Api) => api.rest('GET', '', Repository);

/** A squash or a rebase would put other commits on the branch than the one that was approved. */
export const MERGE_COMMITS_OFF =
  'The repository does not allow merge commits, and only those keep the approved commit as it is. ' +
  'Turn on "Allow merge commits" in its settings.';
