import { takeTurn } from '../agent/take-turn.ts';
import { readVerdict } from '../agent/verdict.ts';
import { failed } from '../endings.ts';
import { Checkout } from '../git/checkout.ts';
import type { Repository } from '../git/repository.ts';
import type { AgentJob } from '../job.ts';
import { fenced, paragraphs, quote, short } from '../markdown.ts';
import { fill } from '../prompts/fill.ts';
import reviewer from '../prompts/reviewer.md';
import { Bench } from '../steps/bench.ts';
import { describeSteps, passed, type StepResult } from '../steps/step-result.ts';
import type { Orders } from './orders.ts';

const LONGEST_DIFF = 200_000;

export interface Evidence {
  commit: string;
  checks: StepResult[];
  testMachine: StepResult[];
}

/** Why a commit goes back to the developer: in brief for the thread, and in full for the prompt. */
export interface Setback {
  brief: string;
  full: string;
}

interface Examination {
  repository: Repository;
  orders: Orders;
  commit: string;
  /** Runs after the checks, in their checkout. Whatever it gives ends the examination. */
  between?(checkout: Checkout, checks: StepResult[]): Promise<Setback | 'corrected' | undefined>;
}

/**
 * Judges a commit in a fresh checkout of it. The developer has never been there, so nothing that it left outside the
 * commit, such as a doctored dependency, can make a check pass.
 */
export async function examine(job: AgentJob, examination: Examination): Promise<Evidence | Setback | 'corrected'> {
  const { repository, commit, between } = examination;
  await using checkout = await Checkout.fresh(repository.clone, job.places.work, 'check', commit, job.budget.signal);
  await using bench = new Bench(job, checkout);

  const setup = await bench.setUp();
  const checks = setup.every(passed) ? await bench.verify() : setup;
  if (!checks.every(passed)) {
    const headline = `${setup.every(passed) ? 'The checks fail' : 'Setup fails'} on a fresh checkout of ${short(commit)}.`;
    const failure = checks.slice(-1);
    return {
      brief: paragraphs(headline, describeSteps(failure)),
      full: paragraphs(headline, describeSteps(failure, 200)),
    };
  }
  const interruption = await between?.(checkout, checks);
  if (interruption) return interruption;

  const testMachine = await bench.tryOnTestMachine();
  if (testMachine.length > 0) {
    const result_status = testMachine.every(passed) ? 'success' : 'failed';
    const content = paragraphs(`${short(commit)} on the test machine:`, describeSteps(testMachine));
    job.reporter.tell({ role: 'tester', kind: 'test_result', result_status, content });
  }
  // Its output names the test machine, so no model gets to read it.
  if (!testMachine.every(passed)) throw failed('It failed on the test machine. `mai_node logs` has the output.');
  return { commit, checks, testMachine };
}

/** Has a reviewer with a fresh context read the diff against the plan, and posts the verdict. */
export async function review(
  job: AgentJob,
  { repository, orders, commit }: Examination,
  checkout: Checkout,
  checks: StepResult[],
): Promise<Setback | undefined> {
  const base = await repository.clone.git(['rev-parse', `${commit}^`]);
  const diff = await repository.clone.git(['diff', '--stat=200', '--patch', base, commit]);
  const isCut = diff.length > LONGEST_DIFF;
  const prompt = fill(reviewer, {
    ...orders.show(),
    base,
    checks: describeSteps(checks) || 'None are configured, so this commit has not been run at all.',
    diff: paragraphs(
      fenced(diff.slice(0, LONGEST_DIFF), 'diff'),
      isCut && 'It is cut off here. Read the rest with Git.',
    ),
  });

  const ask = async () => readVerdict(await takeTurn(job, checkout, 'reviewer', prompt), ['object', 'approve']);
  const first = await ask();
  const { tag, text } = first.tag ? first : await ask();
  if (!tag) throw failed('The reviewer was asked twice, and gave no verdict.', quote(text));

  const approves = tag === 'approve';
  const content = paragraphs(`The reviewer ${approves ? 'approves' : 'objects to'} ${short(commit)}.`, quote(text));
  job.reporter.tell({
    role: 'reviewer',
    kind: 'review_result',
    result_status: approves ? 'success' : 'failed',
    content,
  });
  return approves ? undefined : { brief: 'The reviewer objects.', full: content };
}
