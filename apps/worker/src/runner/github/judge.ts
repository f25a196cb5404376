import { code } from '../markdown.ts';
import type { Proposal } from './pull-request.ts';
import { hasMergeQueue, type Rules } from './rules.ts';
import type { Check, Standing } from './standing.ts';

export type Verdict =
  | { is: 'merged'; commit: string }
  | { is: 'blocked'; why: string }
  | { is: 'waiting'; on: string }
  /** GitHub is still working out how it stands. */
  | { is: 'unsettled' }
  | { is: 'behind' }
  | { is: 'ready' };

const PASSED = ['SUCCESS', 'NEUTRAL', 'SKIPPED'];
const FAILED = ['FAILURE', 'ERROR', 'CANCELLED', 'TIMED_OUT', 'STARTUP_FAILURE'];
/** UNSTABLE: a check that is not required has not passed. */
const MERGEABLE = ['CLEAN', 'UNSTABLE', 'HAS_HOOKS'];

const blocked = (why: string): Verdict => ({ is: 'blocked', why });
const waiting = (on: string): Verdict => ({ is: 'waiting', on });
const listed = (names: string[]) => names.map(code).join(', ');

/** Of a pull request that is no longer open. */
export function judgeEnded(standing: Standing, { base, head }: Proposal): Verdict {
  if (standing.state === 'CLOSED') return blocked('Somebody closed the pull request.');
  if (standing.baseRefName !== base)
    return blocked(`Somebody merged the pull request into another branch than \`${base}\`.`);
  if (standing.headRefOid !== head) {
    const [merged, approved] = [standing.headRefOid, head].map((commit) => commit.slice(0, 7));
    return blocked(
      `Somebody merged the pull request at ${merged} instead of ${approved}. See what \`${base}\` holds now.`,
    );
  }
  return standing.mergeCommit ? { is: 'merged', commit: standing.mergeCommit.oid } : { is: 'unsettled' };
}

/** A merge is never tried just to see whether GitHub allows it: an administrator's would go through. */
export function judgeOpen(standing: Standing, rules: Rules, { base, head }: Proposal): Verdict {
  if (standing.baseRefName !== base)
    return blocked(`Somebody pointed the pull request at another branch than \`${base}\`.`);
  if (!standing.headRef) return blocked("Somebody deleted the pull request's branch.");
  if (standing.headRef.target.oid !== head) {
    return blocked("Somebody pushed to the pull request's branch, so it no longer holds just what was approved.");
  }
  if (standing.isMergeQueueEnabled) return blocked(hasMergeQueue(base));
  if (rules.obstacle) return blocked(rules.obstacle);
  if (standing.headRefOid !== head) return { is: 'unsettled' };
  if (standing.mergeable === 'CONFLICTING' || standing.mergeStateStatus === 'DIRTY') {
    return blocked(`The pull request conflicts with \`${base}\`.`);
  }

  const reviews = standing.latestOpinionatedReviews.nodes.map((review) => review.state);
  // Where a ruleset asks for reviews, there may be no `reviewDecision`.
  if (
    standing.reviewDecision === 'CHANGES_REQUESTED' ||
    (rules.approvals > 0 && reviews.includes('CHANGES_REQUESTED'))
  ) {
    return blocked('A reviewer requested changes to the pull request.');
  }
  if (standing.mergeStateStatus === 'UNKNOWN') return { is: 'unsettled' };
  if (standing.mergeStateStatus === 'BEHIND') return { is: 'behind' };

  const { failed, pending } = requiredChecks(standing, rules);
  if (failed.length > 0) return blocked(`A required check of the pull request failed: ${listed(failed)}.`);
  if (pending.length > 0) return waiting(`required checks (${listed(pending)})`);
  const approvals = reviews.filter((state) => state === 'APPROVED').length;
  if (standing.reviewDecision === 'REVIEW_REQUIRED' || approvals < rules.approvals) return waiting('a review');
  if (standing.isDraft) return waiting('somebody to mark it as ready');
  return MERGEABLE.includes(standing.mergeStateStatus)
    ? { is: 'ready' }
    : waiting(`the rules of \`${base}\` to be met`);
}

function requiredChecks({ checks, hasHiddenChecks }: Standing, rules: Rules) {
  const required = checks.filter((check) => check.isRequired || rules.checks.includes(check.name));
  // One that is not listed has yet to start, unless the token cannot see it.
  const names = [...new Set([...required.map((check) => check.name), ...(hasHiddenChecks ? [] : rules.checks)])];
  // A check run and a status that share a name must both pass.
  const outcomesOf = (name: string) => {
    const named = required.filter((check) => check.name === name);
    return named.length > 0
      ? named.map(({ kind }) => outcome(named.filter((check) => check.kind === kind)))
      : ['pending'];
  };
  return {
    failed: names.filter((name) => outcomesOf(name).includes('failed')),
    pending: names.filter((name) => outcomesOf(name).includes('pending')),
  };
}

/** A check can run more than once for a commit, as when a second run cancels the first. The last one counts. */
function outcome(runs: Check[]): 'passed' | 'failed' | 'pending' {
  const last = runs.toSorted((a, b) => (a.at ?? '').localeCompare(b.at ?? '')).at(-1);
  if (!last || runs.some((run) => run.state === 'PENDING')) return 'pending';
  if (FAILED.includes(last.state)) return 'failed';
  return PASSED.includes(last.state) ? 'passed' : 'pending';
}
