import type { Board } from '../board/board.ts';
import { isTipOf, type Tip } from '../board/repository.ts';
import { refuse } from '../refusal.ts';
import { isTerminal } from '../topic/post.ts';
import type { Report } from './report.ts';
import type { TaskKind } from './task.ts';

/** Whether this kind of task may send this post. The order of the checks is part of the protocol. */
export function checkShape(taskKind: TaskKind, { kind, done, resultStatus }: Report): void {
  if (kind === 'plan') {
    if (taskKind === 'deploy') refuse('plan_not_allowed', 'A deploy task cannot post a plan.');
    if (!done) refuse('plan_must_complete_task', 'A plan ends its task. Send it with done 1.');
    return;
  }
  if (!done || taskKind === 'reply') return;
  if (taskKind === 'deploy' && kind !== 'deploy_result') {
    refuse('deploy_result_required', 'A deploy ends with a post of kind deploy_result.');
  }
  if (!isTerminal(resultStatus)) {
    refuse('terminal_result_required', `A ${taskKind} task ends with a result status of success, failed or blocked.`);
  }
}

export function wellFormedSha(commitSha: string | null): string | null {
  return commitSha !== null && /^[0-9a-f]{40}$/i.test(commitSha) ? commitSha.toLowerCase() : null;
}

/** The commit that a successful develop names, if there is a repository to look for it in. */
export function claimedCommit(board: Board, { commitSha }: Report): string {
  if (!commitSha) refuse('commit_sha_required', 'Successful development names the commit that it pushed.');
  const sha =
    wellFormedSha(commitSha) ?? refuse('invalid_commit_sha', 'A commit is named by all 40 of its hex digits.');
  if (board.repoUrl === null)
    refuse('repo_not_ready', 'This board has no repository. Its owner can set one in its settings.');
  return sha;
}

/** The one claim of a worker that the server checks for itself. */
export function checkPushed(board: Board, commitSha: string, tip: Tip): void {
  const branch = board.defaultBranch;
  if (!isTipOf(board, tip)) refuse('repo_unavailable', "The board's repository was changed just now. Post again.");
  if (tip.outcome === 'found') {
    if (tip.sha === commitSha) return;
    refuse('commit_not_pushed', `The tip of ${branch} is ${tip.sha}, not ${commitSha}. Push, then post the tip.`);
  }
  const reason = tip.outcome === 'no_branch' ? `It has no branch named ${branch}.` : tip.reason;
  if (!board.repoVerified) refuse('repo_not_ready', `The board's repository is not verified. ${reason}`);
  if (tip.outcome === 'no_branch') refuse('commit_not_pushed', `The repository does not hold that commit. ${reason}`);
  refuse('repo_unavailable', `The repository did not answer, so post again later. ${reason}`);
}
