import { failed } from '../endings.ts';
import { Checkout } from '../git/checkout.ts';
import type { Repository } from '../git/repository.ts';
import type { AgentJob } from '../job.ts';
import { paragraphs, short } from '../markdown.ts';
import { copyCaches, keepCaches } from '../sandbox/caches.ts';
import { Bench } from '../steps/bench.ts';
import { describeSteps, passed, type StepResult } from '../steps/step-result.ts';

export interface Evidence {
  is: 'passed';
  commit: string;
  checks: StepResult[];
  testMachine: StepResult[];
}

/** Why a commit goes back to the developer: in brief for the thread, and in full for the prompt. */
export interface Setback {
  is: 'setback';
  brief: string;
  full: string;
}

export const setback = (brief: string, full = brief): Setback => ({ is: 'setback', brief, full });

type Between<Objection> = (checkout: Checkout, checks: StepResult[]) => Promise<Objection | undefined>;

/**
 * Judges a commit in a fresh checkout of it. The developer has never been there, so nothing that it left outside the
 * commit, such as a doctored dependency, can make a check pass.
 * `between` runs there after the checks and before the test machine, and whatever it gives ends the examination.
 */
export async function examine<Objection extends { is: string } = never>(
  job: AgentJob,
  { clone }: Repository,
  commit: string,
  between?: Between<Objection>,
): Promise<Evidence | Setback | Objection> {
  await using checkout = await Checkout.fresh(clone, job.places.work, 'check', commit, job.budget.signal);
  await copyCaches(job, checkout);
  const found = await runSteps(job, checkout, commit, between);
  if (found.is === 'passed') await keepCaches(job, checkout);
  return found;
}

async function runSteps<Objection>(
  job: AgentJob,
  checkout: Checkout,
  commit: string,
  between: Between<Objection> | undefined,
): Promise<Evidence | Setback | Objection> {
  await using bench = new Bench(job, checkout);

  const setup = await bench.setUp();
  const checks = setup.every(passed) ? await bench.verify() : setup;
  if (!checks.every(passed)) {
    const headline = `${setup.every(passed) ? 'The checks fail' : 'Setup fails'} on a fresh checkout of ${short(commit)}.`;
    const failure = checks.slice(-1);
    return setback(paragraphs(headline, describeSteps(failure)), paragraphs(headline, describeSteps(failure, 200)));
  }
  const objection = await between?.(checkout, checks);
  if (objection) return objection;

  const testMachine = await bench.tryOnTestMachine();
  if (testMachine.length > 0) {
    const result_status = testMachine.every(passed) ? 'success' : 'failed';
    const content = paragraphs(`${short(commit)} on the test machine:`, describeSteps(testMachine));
    job.reporter.tell({ role: 'tester', kind: 'test_result', result_status, content, commit_sha: commit });
  }
  // Its output names the test machine, so no model gets to read it.
  if (!testMachine.every(passed)) throw failed('It failed on the test machine. `mai_node logs` has the output.');
  return { is: 'passed', commit, checks, testMachine };
}
