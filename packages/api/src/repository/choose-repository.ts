import { type RepositoryChoice, refuse } from '@holdpoint/domain';
import { isLocal, type Repository } from '@holdpoint/git-remote';
import type { Account } from '@holdpoint/store';
import type { Services } from '../context.ts';

/** Checks that this person may point a board there, and asks the remote for the branch at once. */
export async function chooseRepository(
  { tips, vault, account }: Services & { account: Account },
  { name, url }: Repository,
  branch: string,
  token: string | null,
): Promise<RepositoryChoice> {
  const mayBeLocal = account.isAdmin;
  if (!mayBeLocal && (await isLocal(url))) {
    refuse('forbidden', 'Only an administrator may use a repository on this machine or on a private network.');
  }
  const reading = await tips.fresh({ url, branch, token, allowLocal: mayBeLocal });
  return { name, mayBeLocal, token: token && (await vault.seal(token)), tip: { repoUrl: url, branch, ...reading } };
}
