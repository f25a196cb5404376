import { setTimeout as sleep } from 'node:timers/promises';
import { Problem } from '../../problem.ts';
import type { Api } from './api.ts';
import type { GitHub } from './connect.ts';
import { backOff, Outage, Refusal } from './failures.ts';
import { judgeEnded, judgeOpen, type Verdict } from './judge.ts';
import { findPullRequest, mergePullRequest, openPullRequest, type Proposal, type PullRequest } from './pull-request.ts';
import { MERGE_COMMITS_OFF, readRepository } from './repository.ts';
import { readRules } from './rules.ts';
import { readStanding } from './standing.ts';
import { type Ending, tidyUp, withdrawPullRequest } from './withdraw.ts';

export interface Landing extends Proposal {
  title: string;
  body: string;
  /** In milliseconds since the epoch. */
  deadline: number;
  signal: AbortSignal;
  /** Asked before each look at the pull request. A sentence ends the landing. */
  objection?(): Promise<string | undefined>;
  /** Called once, if checks or reviews are outstanding. */
  onWaiting(url: string): unknown;
}

/** `behind`: the base wants an up-to-date branch. The pull request stays open: land it again, or withdraw it. */
export type Outcome = Ending | { behind: true };

const pace = (round: number) => Math.min(250 * 1.5 ** round, 20_000);
/** About 12 seconds. Until a pull request is open, the thread has no sign of what the runner is waiting for. */
const TRIES_TO_OPEN = 8;
const TRIES_TO_MERGE = 4;

/**
 * Merges `head` into `base` with a merge commit once the rules of `base` are met.
 * Each round starts from what GitHub says, so a request whose answer was lost is never repeated blindly.
 */
export async function landByPullRequest(github: GitHub, landing: Landing): Promise<Outcome> {
  const { api } = github;
  const { deadline, signal } = landing;
  let pull: PullRequest | undefined;
  let hasAnnounced = false;
  let refusals = 0;
  let backOffMs = 0;
  let heldUp = '';
  const withdraw = (why: string) => withdrawPullRequest(github, landing, why, pull);

  for (let round = 0; !signal.aborted && Date.now() < deadline; round++) {
    let pause = pace(round);
    try {
      pull ??= await findOrOpen(api, landing);
      const objection = await landing.objection?.();
      if (objection) return await withdraw(objection);
      let verdict = await look(api, pull, landing);
      if (verdict.is === 'ready' && !signal.aborted) {
        verdict = { is: 'merged', commit: await mergePullRequest(api, pull, landing.head) };
      }
      if (verdict.is === 'merged') {
        await tidyUp(api, landing);
        return { merged: verdict.commit, url: pull.html_url };
      }
      if (verdict.is === 'blocked') return await withdraw(verdict.why);
      if (verdict.is === 'behind') return { behind: true };
      refusals = 0;
      backOffMs = 0;
      if (verdict.is === 'waiting') {
        heldUp = ` It was waiting for ${verdict.on}.`;
        if (!hasAnnounced) await landing.onWaiting(pull.html_url);
        hasAnnounced = true;
      }
    } catch (error) {
      if (!(error instanceof Problem)) {
        await withdraw('');
        throw error;
      }
      heldUp = ` ${error.message}`;
      if (error instanceof Outage) {
        if (!pull && round >= TRIES_TO_OPEN) return withdraw(error.message);
        backOffMs = backOff(error, backOffMs);
        pause += backOffMs;
      } else if (!isOvertaken(error) || ++refusals >= TRIES_TO_MERGE) return withdraw(error.message);
    }
    // Stop ends the pause early.
    await sleep(Math.max(0, Math.min(pause, deadline - Date.now())), undefined, { signal }).catch(() => {});
  }
  return withdraw(
    signal.aborted
      ? 'The deploy was stopped before the pull request was merged.'
      : `The pull request was not merged within pull_request.wait.${heldUp}`,
  );
}

async function findOrOpen(api: Api, landing: Landing): Promise<PullRequest> {
  const { owner, allow_merge_commit } = await readRepository(api);
  const found = await findPullRequest(api, owner.login, landing.branch);
  if (found) return found;
  const obstacle = allow_merge_commit === false ? MERGE_COMMITS_OFF : (await readRules(api, landing.base)).obstacle;
  if (obstacle) throw new Problem(obstacle);
  return openPullRequest(api, landing);
}

async function look(api: Api, pull: PullRequest, proposal: Proposal): Promise<Verdict> {
  // The rules come first, so that as little time as possible lies between the standing and a merge.
  const rules = await readRules(api, proposal.base);
  const standing = await readStanding(api, pull.number, proposal.head);
  return standing.state === 'OPEN' ? judgeOpen(standing, rules, proposal) : judgeEnded(standing, proposal);
}

/** How a merge is refused when either branch has moved since the last look. The next look tells more. */
const isOvertaken = (error: Problem) => error instanceof Refusal && [405, 409].includes(error.status);
