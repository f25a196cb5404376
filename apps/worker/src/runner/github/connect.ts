import { Problem } from '../../problem.ts';
import type { PullRequestConfig } from '../config/schema.ts';
import { findAddress } from './address.ts';
import { Api } from './api.ts';
import { MERGE_COMMITS_OFF, readRepository } from './repository.ts';
import { readRules } from './rules.ts';
import { findToken } from './token.ts';

export interface GitHub {
  api: Api;
  token: string;
  /** Throws a `Problem` if no pull request could be merged. With `base`, it also reads that branch's rules. */
  check(base?: string): Promise<void>;
}

/** Sends nothing yet. */
export async function connectGitHub(config: PullRequestConfig, repositoryUrl: string): Promise<GitHub> {
  const address = findAddress(config, repositoryUrl);
  const token = await findToken(config, address);
  const api = new Api(address, token);
  return { api, token, check: (base) => check(api, token, base) };
}

async function check(api: Api, token: string, base?: string): Promise<void> {
  const { full_name, archived, permissions, allow_merge_commit } = await readRepository(api);
  if (archived) throw new Problem(`${full_name} is archived, so nothing can be merged. Unarchive it in its settings.`);
  // These are a user's permissions. For the token of an app's installation, GitHub gives them all as false.
  const isReader = permissions?.push === false && !token.startsWith('ghs_');
  if (isReader || allow_merge_commit === undefined) {
    throw new Problem(
      `The GitHub token may not push to ${full_name}. Give it write access to contents and pull requests.`,
    );
  }
  if (!allow_merge_commit) throw new Problem(MERGE_COMMITS_OFF);
  const obstacle = base && (await readRules(api, base)).obstacle;
  if (obstacle) throw new Problem(obstacle);
}
