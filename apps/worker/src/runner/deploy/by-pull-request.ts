import type { PullRequestConfig } from '../config/schema.ts';
import { blocked, Ending } from '../endings.ts';
import type { Repository } from '../git/repository.ts';
import { connectGitHub } from '../github/connect.ts';
import { landByPullRequest, type Outcome } from '../github/land-by-pull-request.ts';
import type { Proposal } from '../github/pull-request.ts';
import { withdrawPullRequest } from '../github/withdraw.ts';
import type { Job } from '../job.ts';
import { code, list } from '../markdown.ts';
import { wait } from '../wait.ts';
import { secondThoughts } from './approval.ts';
import type { Landing } from './landing.ts';
import type { Promotion } from './promote.ts';

/** GitHub may call a branch behind for a moment after it has caught up. */
const SETTLE_MS = 2000;

/** However it ends, no pull request is left open that could land with no approval behind it. */
export async function byPullRequest(
  { claim, reporter, secrets }: Job,
  { repository, target, approval, wanted }: Promotion,
  config: PullRequestConfig,
  landing: Landing,
): Promise<Landing> {
  const github = await connectGitHub(config, repository.clone.url);
  secrets.add(github.token);

  let hasTold = false;
  const request = {
    base: target,
    branch: `holdpoint/deploy-${approval.approval_post_id}-${wanted.commit.slice(0, 7)}`,
    head: landing.head,
    title: wanted.title,
    body: `${code(approval.approved_by)} approved ${wanted.commit} in Holdpoint. The runner merges this once it may.`,
    deadline: Date.now() + config.wait,
    signal: claim.signal,
    // A lost claim shows in the signal.
    objection: () =>
      secondThoughts(claim, approval).catch((error) => (claim.signal.aborted ? undefined : Promise.reject(error))),
    onWaiting(url: string) {
      const content = `Waiting for the required checks and reviews of <${url}>. Stop, or a post by an approver, calls it off.`;
      if (!hasTold) reporter.tell({ role: 'deployer', kind: 'progress', content });
      hasTold = true;
    },
  };

  claim.signal.throwIfAborted();
  await repository.clone.push(request.head, request.branch);
  let outcome: Outcome = await landByPullRequest(github, request);
  while ('behind' in outcome) {
    try {
      request.head = await catchUp(repository, request);
    } catch (error) {
      const why =
        error instanceof Ending ? `${error.message}\n\n` : 'The pull request could not be brought up to date.';
      outcome = await withdrawPullRequest(github, request, why);
      break;
    }
    outcome = await landByPullRequest(github, request);
  }
  if ('blocked' in outcome) throw blocked(outcome.blocked);
  return { ...landing, commit: outcome.merged, effect: `${landing.effect} It went by <${outcome.url}>.` };
}

/** Merges the base into the pull request's branch, and gives the new head. */
async function catchUp(repository: Repository, { base, branch, head }: Proposal): Promise<string> {
  const { tip, main = tip } = await repository.fetch();
  if (await repository.contains(head, main)) return wait(SETTLE_MS).then(() => head);
  const { tree, conflicts } = await repository.merge(head, main);
  if (conflicts.length > 0)
    throw blocked(`The pull request conflicts with ${code(base)}, in:`, list(conflicts.map(code)));
  const merged = await repository.commit(tree, [head, main], `Merge ${base} into ${branch}`);
  await repository.clone.push(merged, branch);
  return merged;
}
