import { blocked } from '../endings.ts';
import { GitFailure } from '../git/git.ts';
import type { Repository } from '../git/repository.ts';
import type { Job } from '../job.ts';
import { code, fenced } from '../markdown.ts';
import type { Approval } from './approval.ts';
import { byPullRequest } from './by-pull-request.ts';
import { type Landing, prepareLanding, type Wanted } from './landing.ts';

const MOST_TRIES = 5;

export interface Promotion {
  repository: Repository;
  target: string;
  approval: Approval;
  wanted: Wanted;
}

/** Lands the approved commit on `promote_to`. Gives the commit that it then stands at. */
export async function promote(job: Job, promotion: Promotion): Promise<Landing> {
  const { pull_request } = job.config;
  if (!pull_request) return byPush(job, promotion);
  const { main, landing } = await look(promotion);
  return landing.commit === main ? landing : byPullRequest(job, promotion, pull_request, landing);
}

async function look({ repository, wanted }: Promotion) {
  const { tip, main = tip } = await repository.fetch();
  return { main, landing: await prepareLanding(repository, tip, main, wanted) };
}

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
  throw blocked(`${code(target)} kept moving, so nothing has landed. Approve it again.`);
}
