import type { PullRequestConfig } from '../config/schema.ts';
import { blocked } from '../endings.ts';
import { GitFailure } from '../git/git.ts';
import type { Repository } from '../git/repository.ts';
import { connectGitHub } from '../github/connect.ts';
import { landByPullRequest } from '../github/land-by-pull-request.ts';
import { withdrawPullRequest } from '../github/withdraw.ts';
import type { Job } from '../job.ts';
import { code, fenced } from '../markdown.ts';
import type { Approval } from './approval.ts';
import { type Landing, prepareLanding, type Wanted } from './landing.ts';

const MOST_TRIES = 5;

interface Promotion {
  repository: Repository;
  target: string;
  approval: Approval;
  wanted: Wanted;
}

/** Lands the approved commit on `promote_to`. Gives the commit that it then stands at. */
export function promote(job: Job, promotion: Promotion): Promise<Landing> {
  const { pull_request } = job.config;
  return pull_request ? byPullRequest(job, promotion, pull_request) : byPush(job, promotion);
}

async function look({ repository, wanted }: Promotion) {
  const { tip, main = tip } = await repository.fetch();
  return { main, landing: await prepareLanding(repository, tip, main, wanted) };
}

const keepsMoving = (target: string) =>
  blocked(`${code(target)} kept moving, so nothing has landed. Approve it again.`);

async function byPush({ claim }: Job, promotion: Promotion): Promise<Landing> {
  const { repository, target } = promotion;
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const { main, landing } = await look(promotion);
    if (landing.commit === main) return landing;
    claim.signal.throwIfAborted();
    const isPushed = await repository.push(landing.commit, target, main).catch((error) => {
      if (!(error instanceof GitFailure)) throw error;
      const advice = "If the branch is protected, add a `[pull_request]` table to the runner's config.";
      throw blocked(`The push to ${code(target)} was refused.`, fenced(error.output.trim().slice(-1000)), advice);
    });
    if (isPushed) return landing;
  }
  throw keepsMoving(target);
}

async function byPullRequest(job: Job, promotion: Promotion, config: PullRequestConfig): Promise<Landing> {
  const { repository, target, approval, wanted } = promotion;
  const { main, landing } = await look(promotion);
  if (landing.commit === main) return landing;
  const github = await connectGitHub(config, repository.clone.url);
  job.secrets.add(github.token);

  const request = {
    base: target,
    branch: `holdpoint/deploy-${approval.approval_post_id}-${wanted.commit.slice(0, 7)}`,
    title: wanted.title,
    body: `${code(approval.approved_by)} approved ${wanted.commit} in Holdpoint. The runner merges this once it may.`,
    deadline: Date.now() + config.wait,
    signal: job.claim.signal,
    onWaiting(url: string) {
      const content = `Waiting for the required checks and reviews of <${url}>.`;
      job.reporter.tell({ role: 'deployer', kind: 'progress', content });
    },
  };
  // The approved commit itself where that will do, since GitHub makes the merge.
  let head = (await repository.contains(main, wanted.commit)) ? landing.commit : wanted.commit;
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    await repository.clone.push(head, request.branch);
    const outcome = await landByPullRequest(github, { ...request, head });
    if ('blocked' in outcome) throw blocked(outcome.blocked);
    if ('merged' in outcome)
      return { commit: outcome.merged, effect: `${landing.effect} It went by <${outcome.url}>.` };

    const { tip, main: newer = tip } = await repository.fetch();
    const { tree, conflicts } = await repository.merge(head, newer);
    if (conflicts.length > 0) break;
    head = await repository.commit(tree, [head, newer], `Merge ${target} into ${request.branch}`);
  }
  const outcome = await withdrawPullRequest(github, { ...request, head }, keepsMoving(target).message);
  if ('blocked' in outcome) throw blocked(outcome.blocked);
  return { commit: outcome.merged, effect: landing.effect };
}
