import { failed } from '../endings.ts';
import type { AgentJob } from '../job.ts';
import { code, count, list, paragraphs, quote, short } from '../markdown.ts';
import { commitMessage, demandBase } from './branch.ts';
import type { Desk } from './desk.ts';
import { haveDeveloped } from './developer.ts';
import { type Evidence, examine, type Setback } from './examine.ts';
import { offer, offerTip } from './report-pushed.ts';
import { review } from './review.ts';
import { findNested, findUnfit } from './unfit.ts';
import type { Work } from './work.ts';

/** Beside those that this runner's other tasks cause. */
const MOST_MOVES = 4;

/** `overtaken`: it is pushed, but another commit followed before the server looked. */
type Outcome = Setback | { is: 'corrected' | 'unchanged' | 'moved' | 'overtaken' | 'offered' };

/** Takes a plan to a pushed commit: develop, verify, review, test machine, push, and back wherever one of them says so. */
export class Development {
  readonly #job: AgentJob;
  readonly #work: Work;
  readonly #desk: Desk;
  #summary = '';
  /** A rebase without conflicts is checked again, but not reviewed again. */
  #isReviewed = false;
  #repairs = 0;
  #moves = 0;

  constructor(job: AgentJob, work: Work, desk: Desk) {
    this.#job = job;
    this.#work = work;
    this.#desk = desk;
  }

  /** `earlier` is a commit for this plan that another task pushed. */
  async run(earlier: string | undefined): Promise<void> {
    const { repository, orders } = this.#work;
    const offerTipWith = (commit: string) => offerTip(this.#job, this.#work, { commit, summary: this.#summary });
    await this.#develop({ hasBegun: this.#desk.isResumed || earlier !== undefined });
    for (;;) {
      const { tree, nested } = await this.#desk.snapshot();
      const commit = await repository.commit(tree, [this.#desk.base], commitMessage(orders));
      const outcome = findNested(nested) ?? (await this.#attempt(tree, commit));
      switch (outcome.is) {
        case 'offered':
          return;
        case 'overtaken':
          return offerTipWith(commit);
        case 'unchanged':
          if (earlier) return offerTipWith(earlier);
          throw this.#nothingChanged();
        case 'corrected':
          this.#tell(`Folding in ${count(orders.unread.length, 'new post')} from an approver.`);
          await this.#develop();
          break;
        case 'moved':
          await this.#followBranch(tree);
          break;
        case 'setback':
          await this.#repair(outcome);
      }
    }
  }

  async #develop({ hasBegun = true, fault = '' } = {}): Promise<void> {
    const assignment = { hasBegun, fault, summary: this.#summary };
    this.#summary = await haveDeveloped(this.#job, this.#work.orders, this.#desk.checkout, assignment);
    this.#isReviewed = false;
  }

  /** The thread is read again before each phase. */
  async #attempt(tree: string, commit: string): Promise<Outcome> {
    const { repository } = this.#work;
    const objection = (await this.#correction()) ?? (await findUnfit(this.#job, repository, commit));
    if (objection) return objection;
    if (!(await this.#desk.isChange(tree))) return { is: 'unchanged' };

    const found = await examine(this.#job, repository, commit, async (checkout, checks) => {
      if (this.#isReviewed) return this.#correction();
      const objection =
        (await this.#correction()) ?? (await review(this.#job, this.#work, { commit, checkout, checks }));
      this.#isReviewed = !objection;
      return objection ?? this.#correction();
    });
    return found.is === 'passed' ? repository.clone.inTurn(() => this.#deliver(found)) : found;
  }

  async #correction(): Promise<Outcome | undefined> {
    return (await this.#work.orders.areCorrected()) ? { is: 'corrected' } : undefined;
  }

  async #deliver(evidence: Evidence): Promise<Outcome> {
    const { repository } = this.#work;
    const { tip, main } = await repository.fetch(this.#job.budget.signal);
    // Even where Git would take the push: it could bring back commits that someone has removed.
    if (tip !== this.#desk.tip) return { is: 'moved' };
    const correction = await this.#correction();
    if (correction) return correction;
    await this.#job.claim.confirm();
    if (!(await repository.push(evidence.commit, repository.branch, tip))) return { is: 'moved' };
    const pushed = { commit: evidence.commit, summary: this.#summary };
    return { is: (await offer(this.#job, this.#work, { pushed, evidence, main })) ? 'offered' : 'overtaken' };
  }

  async #followBranch(tree: string): Promise<void> {
    const { repository } = this.#work;
    const branch = code(repository.branch);
    if (++this.#moves > MOST_MOVES + this.#job.config.limits.at_once)
      throw failed(`${branch} moved each time that the checks had passed. Nothing was pushed.`);
    const start = await demandBase(repository, await repository.fetch(this.#job.budget.signal));
    this.#tell(`${branch} has moved to ${short(start.tip)}. Rebasing, and checking again.`);
    const conflicts = await this.#desk.rebase(tree, start);
    if (conflicts.length === 0) return;
    const task = 'The branch has moved, and the change now conflicts with it. Keep the intent of both sides, in:';
    await this.#develop({ fault: paragraphs(task, list(conflicts.map(code))) });
  }

  async #repair({ brief, full }: Setback): Promise<void> {
    const most = this.#job.config.limits.repairs;
    if (++this.#repairs > most) throw failed(`Giving up after ${count(most, 'repair')}. Nothing was pushed.`, brief);
    this.#tell(paragraphs(`Back to the developer, for repair ${this.#repairs} of ${most}.`, brief));
    await this.#develop({ fault: full });
  }

  #nothingChanged() {
    const why =
      this.#moves > 0 ? 'The branch has moved, and there is no change left to make.' : 'The developer changed nothing.';
    return failed(`${why} Nothing was pushed.`, this.#summary && paragraphs('It said:', quote(this.#summary)));
  }

  #tell(content: string): void {
    this.#job.reporter.tell({ role: 'developer', kind: 'progress', content });
  }
}
