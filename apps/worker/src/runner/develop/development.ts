import { takeTurn } from '../agent/take-turn.ts';
import { readVerdict } from '../agent/verdict.ts';
import { blocked, failed } from '../endings.ts';
import type { Repository, Tips } from '../git/repository.ts';
import type { AgentJob } from '../job.ts';
import { code, count, list, paragraphs, quote, short } from '../markdown.ts';
import developer from '../prompts/developer.md';
import { fill, showChecks } from '../prompts/fill.ts';
import { commitMessage, demandBase } from './branch.ts';
import type { Desk } from './desk.ts';
import { type Evidence, examine, review, type Setback } from './examine.ts';
import type { Orders } from './orders.ts';
import { offer, offerTip } from './report-pushed.ts';
import { findUnfit, setback } from './unfit.ts';

/** Beside those that this runner's other tasks cause. */
const MOST_MOVES = 4;
const SO_FAR = 'Work has begun: `git status` and `git diff HEAD` show it. Go on from there.';

interface Start {
  repository: Repository;
  orders: Orders;
  desk: Desk;
  tips: Tips;
  /** A commit for this plan that an earlier task pushed. */
  earlier: string | undefined;
}

/** Takes a plan to a pushed commit: develop, verify, review, test machine, push, and back wherever one of them says so. */
export async function runDevelopment(job: AgentJob, start: Start): Promise<void> {
  const { config, claim, budget } = job;
  const { repository, orders, desk, earlier } = start;
  const tell = (content: string) => job.reporter.tell({ role: 'developer', kind: 'progress', content });
  let { tips } = start;
  /** What the developer's next turn is for. Undefined while the work is only to be checked. */
  let next: string | undefined = desk.isResumed || earlier ? SO_FAR : 'Nothing has been changed yet.';
  let [summary, isReviewed, repairs, moves] = ['', false, 0, 0];

  async function develop(state: string): Promise<void> {
    await orders.areCorrected();
    const news = summary || earlier ? orders.unread.map(({ id }) => id) : [];
    orders.readUpTo = orders.unread.at(-1)?.id ?? orders.readUpTo;
    const prompt = fill(developer, {
      ...orders.show(),
      checks: job.secrets.mask(showChecks(config.verify)),
      state: paragraphs(
        state,
        summary && paragraphs('Your summary so far:', quote(summary)),
        news.length > 0 &&
          `New since your last turn: post ${news.join(', ')}. Do what it asks of the work, if anything.`,
      ),
    });
    const { tag, text } = readVerdict(await takeTurn(job, desk.checkout, 'developer', prompt), ['blocked', 'summary']);
    if (tag === 'blocked') throw blocked('The developer cannot carry out this plan:', quote(text));
    [summary, isReviewed] = [text, false];
  }

  async function judge(commit: string): Promise<Evidence | Setback | 'corrected'> {
    const examination = { repository, orders, commit };
    const corrected = async () => ((await orders.areCorrected()) ? ('corrected' as const) : undefined);
    const objection = (await corrected()) ?? (await findUnfit(job, repository, commit));
    if (objection) return objection;
    return examine(job, {
      ...examination,
      async between(checkout, checks) {
        const found =
          (await corrected()) ?? (isReviewed ? undefined : await review(job, examination, checkout, checks));
        isReviewed = !found;
        return found ?? corrected();
      },
    });
  }

  /** `stale`: it is pushed, but another commit followed before the server looked. */
  async function deliver(evidence: Evidence): Promise<'done' | 'stale' | 'moved' | 'corrected'> {
    const { commit } = evidence;
    const now = await repository.fetch(budget.signal);
    // Pushing on top of an old base could also bring back commits that someone has removed.
    if (now.tip !== tips.tip || !isOnTip) return 'moved';
    if (await orders.areCorrected()) return 'corrected';
    await claim.confirm();
    if (!(await repository.push(commit, repository.branch, now.tip))) return 'moved';
    return (await offer(job, { repository, orders, pushed: { commit, summary } }, evidence, now.main))
      ? 'done'
      : 'stale';
  }

  async function followBranch(work: string): Promise<Setback | undefined> {
    tips = await repository.fetch(budget.signal);
    const conflicts = await desk.rebase(work, await demandBase(repository, tips));
    isOnTip = true;
    tell(`${code(repository.branch)} has moved to ${short(tips.tip)}. Rebasing, and checking again.`);
    if (conflicts.length === 0) return undefined;
    const task = 'The branch has moved, and the change now conflicts with it. Keep the intent of both sides, in:';
    return setback(paragraphs(task, list(conflicts.map(code))));
  }

  // A kept worktree may stand on a tip of long ago.
  let isOnTip = !desk.isResumed || desk.base === tips.tip;
  for (;;) {
    if (next !== undefined) await develop(next);
    next = undefined;
    const tree = await desk.snapshot();
    const isChange = await desk.isChange(tree);
    if (!isChange && !(await orders.areCorrected())) {
      if (earlier) return offerTip(job, { repository, orders, pushed: { commit: earlier, summary } });
      const why =
        moves > 0 ? 'The branch has moved, and there is no change left to make.' : 'The developer changed nothing.';
      throw failed(`${why} Nothing was pushed.`, summary && paragraphs('It said:', quote(summary)));
    }

    const commit = await repository.commit(tree, [desk.base], commitMessage(orders));
    const found = isChange ? await judge(commit) : 'corrected';
    const outcome =
      typeof found === 'object' && 'checks' in found ? await repository.clone.inTurn(deliver, found) : found;
    if (outcome === 'done') return;
    if (outcome === 'stale') return offerTip(job, { repository, orders, pushed: { commit, summary } });

    if (outcome === 'corrected') {
      tell(`Folding in ${count(orders.unread.length, 'new post')} from an approver.`);
      next = SO_FAR;
    } else if (outcome === 'moved') {
      if (++moves > MOST_MOVES + config.limits.at_once)
        throw failed(`${code(repository.branch)} moved each time that the checks had passed. Nothing was pushed.`);
      const conflict = await followBranch(tree);
      next = conflict && paragraphs(SO_FAR, conflict.full);
    } else {
      if (++repairs > config.limits.repairs)
        throw failed(`Giving up after ${count(repairs - 1, 'repair')}. Nothing was pushed.`, outcome.brief);
      tell(paragraphs(`Back to the developer, for repair ${repairs} of ${config.limits.repairs}.`, outcome.brief));
      next = paragraphs(SO_FAR, 'It was sent back. Mend the cause:', outcome.full);
    }
  }
}
