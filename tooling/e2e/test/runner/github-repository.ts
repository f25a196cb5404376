const PASSING = ['SUCCESS', 'NEUTRAL', 'SKIPPED'];

/**
 * What GitHub keeps about a real bare repository, and what people do to it there.
 * `settings` may change at any time. `checks`, `approvals`, `strict` and `queue` protect `main`.
 */
export function gitHubRepository(origin, given) {
  const settings = {
    checks: [],
    approvals: 0,
    strict: false,
    queue: false,
    mergeCommits: true,
    /** The protection is a ruleset instead of a classic rule, and `moreRules` are in it too. */
    ruleset: false,
    moreRules: [],
    /** The token's owner is exempt from the protection, and GitHub's verdict leaves it out. */
    exempt: false,
    ...given,
  };
  const [pulls, checks] = [[], []];
  const tip = (branch) => origin.git('rev-parse', '--verify', `refs/heads/${branch}`).catch(() => undefined);
  const mergedTree = (pull) => origin.git('merge-tree', '--write-tree', pull.base, pull.head).catch(() => undefined);
  const holds = async (commit, other) => (await origin.git('rev-list', '-1', other, `^${commit}`)) === '';
  const checksOf = (commit) => checks.filter((check) => check.commit === commit);

  /** An open pull request follows its branch, and is closed when that is deleted. */
  async function refresh(pull) {
    if (pull.state !== 'OPEN') return;
    const head = await tip(pull.branch);
    if (head) pull.head = head;
    else pull.state = 'CLOSED';
  }

  function reviewDecision({ reviews }) {
    if (settings.approvals === 0) return null;
    if (reviews.includes('CHANGES_REQUESTED')) return 'CHANGES_REQUESTED';
    return reviews.length >= settings.approvals ? 'APPROVED' : 'REVIEW_REQUIRED';
  }

  async function mergeState(pull) {
    if (!(await mergedTree(pull))) return 'DIRTY';
    const passed = (name) => PASSING.includes(checksOf(pull.head).findLast((check) => check.name === name)?.state);
    if (!settings.exempt) {
      if (settings.strict && !(await holds(pull.head, pull.base))) return 'BEHIND';
      if (!settings.checks.every(passed) || ![null, 'APPROVED'].includes(reviewDecision(pull))) return 'BLOCKED';
    }
    return checksOf(pull.head).every(({ name }) => passed(name)) ? 'CLEAN' : 'UNSTABLE';
  }

  /** It goes round the repository's hook, as GitHub's own merges do. */
  async function merge(pull, method = 'merge') {
    await refresh(pull);
    const before = await tip(pull.base);
    const parents = method === 'merge' ? ['-p', before, '-p', pull.head] : ['-p', before];
    const message = `Merge pull request #${pull.number} from acme/${pull.branch}\n\n${pull.title}`;
    const commit = await origin.git('commit-tree', await mergedTree(pull), ...parents, '-m', message);
    await origin.git('update-ref', `refs/heads/${pull.base}`, commit, before);
    Object.assign(pull, { state: 'MERGED', mergeCommit: commit });
    return commit;
  }

  /** `kind` is `CheckRun` or `StatusContext`. A later report ends a pending one, and otherwise is a new run. */
  function report(commit, name, state, kind = 'CheckRun') {
    const running = checksOf(commit).find((check) => check.name === name && check.state === 'PENDING');
    if (running) running.state = state;
    else checks.push({ commit, name, state, kind, at: new Date(checks.length * 1000).toISOString() });
  }

  return { settings, pulls, tip, holds, refresh, checksOf, reviewDecision, mergeState, merge, report };
}

/** Refuses every push to `main`, in GitHub's words, but those made inside the function that it gives. */
export function protectMain(origin) {
  const protect = () =>
    origin.hook(
      'pre-receive',
      `grep -q ' refs/heads/main$' || exit 0
       echo 'error: GH006: Protected branch update failed for refs/heads/main.' >&2
       exit 1`,
    );
  protect();
  return function asAdministrator(push) {
    origin.hook('pre-receive', 'cat > /dev/null');
    return push().finally(protect);
  };
}
