import { readTip } from '@holdpoint/git-remote';
import type { Remote } from './find-checkout.ts';
import { findTip, ownGit } from './own-git.ts';

/**
 * A server's Git has none of its operator's passwords, since members choose where it connects. These remotes the operator
 * chose, by running `up` in their checkouts, so an administrator's board reads them as the operator would: with no token.
 */
export function readingAsOperator(remotes: Remote[]): typeof readTip {
  return async (asked, options) => {
    const own = asked.allowLocal && !asked.token && remotes.find(({ repository }) => repository.url === asked.url);
    if (!own) return readTip(asked, options);
    const args = ['ls-remote', '--', own.address, `refs/heads/${asked.branch}`];
    const { isOk, lines } = await ownGit(args, { seconds: 10, signal: options?.signal });
    if (!isOk) {
      const reason = 'Git could not read this repository; try git ls-remote in the terminal where holdpoint up runs.';
      return { outcome: 'unreachable', reason };
    }
    const sha = findTip(lines, asked.branch);
    return sha ? { outcome: 'found', sha } : { outcome: 'no_branch' };
  };
}
