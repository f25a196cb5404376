import { setTimeout as sleep } from 'node:timers/promises';
import { Problem } from '../../problem.ts';
import type { Api } from './api.ts';
import type { GitHub } from './connect.ts';
import { Outage, Refusal } from './failures.ts';
import { judgeEnded } from './judge.ts';
import { closePullRequest, deleteBranch, findPullRequest, type Proposal, type PullRequest } from './pull-request.ts';
import { readRepository } from './repository.ts';
import { readStanding } from './standing.ts';

export type Ending = { merged: string; url: string } | { blocked: string };

const RETRY_MS = [250, 1000, 4000, 10_000];
/** A person who pressed Stop is waiting for the result. */
const LONGEST_PAUSE_MS = 60_000;

/**
 * Closes the pull request, so that it cannot land later with no approval behind it, and deletes its branch.
 * If it turns out to be merged already, that is the result instead of `why`.
 */
export async function withdrawPullRequest(
  { api }: GitHub,
  proposal: Proposal,
  why: string,
  known?: PullRequest,
): Promise<Ending> {
  let pull = known;
  try {
    return await insist(async () => {
      pull ??= await findPullRequest(api, (await readRepository(api)).owner.login, proposal.branch);
      const ending = pull ? await close(api, pull, proposal, why) : { blocked: why };
      await tidyUp(api, proposal);
      return ending;
    });
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    const cause = why === error.message ? why : `${why} ${error.message}`;
    const which = pull?.html_url ?? `any pull request from \`${proposal.branch}\``;
    return { blocked: `${cause} The runner could not close ${which}: see whether it was merged, and close it if not.` };
  }
}

async function close(api: Api, pull: PullRequest, proposal: Proposal, why: string): Promise<Ending> {
  // Closing comes first, so that what is read next is final. It is refused if the pull request has been merged.
  const refusal = await closePullRequest(api, pull).then(
    () => undefined,
    (error) => (error instanceof Refusal ? error : Promise.reject(error)),
  );
  const standing = await readStanding(api, pull.number, proposal.head);
  if (standing.state === 'OPEN') throw refusal ?? new Outage('it still shows the pull request as open');
  if (standing.state === 'CLOSED') return { blocked: `${why} ${pull.html_url} is closed.` };

  const verdict = judgeEnded(standing, proposal);
  if (verdict.is === 'merged') return { merged: verdict.commit, url: pull.html_url };
  if (verdict.is === 'blocked') return { blocked: `${verdict.why} ${pull.html_url}` };
  throw new Outage('it does not name the merge commit yet');
}

/** A branch that stays does no harm, and GitHub may have deleted it already. */
export const tidyUp = (api: Api, proposal: Proposal) => deleteBranch(api, proposal).catch(() => {});

async function insist<Result>(attempt: () => Promise<Result>): Promise<Result> {
  for (const pause of RETRY_MS) {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof Outage) || error.pauseMs > LONGEST_PAUSE_MS) throw error;
      await sleep(Math.max(pause, error.pauseMs));
    }
  }
  return attempt();
}
