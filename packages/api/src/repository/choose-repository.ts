import { type RepositoryChoice, refuse } from '@holdpoint/domain';
import { isLocal, type Repository } from '@holdpoint/git-remote';
import type { Account } from '@holdpoint/store';
import type { Context } from '../context.ts';
import { beginCostly } from '../limits/costly.ts';
import { askRemote } from './read-tip.ts';

/** Checks that this person may point a board there, and asks the remote for the branch at once. */
export async function chooseRepository(
  context: Context & { account: Account },
  { name, url }: Repository,
  branch: string,
  token: string | null,
): Promise<RepositoryChoice> {
  using _check = beginCostly(context, 'repositories');
  const mayBeLocal = context.account.isAdmin;
  if (!mayBeLocal && (await isLocal(url))) {
    refuse('forbidden', 'Only an administrator may use a repository on this machine or on a private network.');
  }
  const tip = await askRemote(context, { url, branch, token, allowLocal: mayBeLocal }, 'fresh');
  return { name, mayBeLocal, token: token && (await context.vault.seal(token)), tip };
}
