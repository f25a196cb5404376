import { takeTurn } from '../agent/take-turn.ts';
import { readVerdict } from '../agent/verdict.ts';
import { failed } from '../endings.ts';
import type { Checkout } from '../git/checkout.ts';
import type { AgentJob } from '../job.ts';
import { fenced, paragraphs, quote, short } from '../markdown.ts';
import { fill } from '../prompts/fill.ts';
import reviewer from '../prompts/reviewer.md';
import { describeSteps, type StepResult } from '../steps/step-result.ts';
import { type Setback, setback } from './examine.ts';
import type { Work } from './work.ts';

const LONGEST_DIFF = 200_000;

/** Has a reviewer with a fresh context read the diff against the plan, and posts the verdict. */
export async function review(
  job: AgentJob,
  { repository, orders }: Work,
  { commit, checkout, checks }: { commit: string; checkout: Checkout; checks: StepResult[] },
): Promise<Setback | undefined> {
  // From the clone, where the commit's own .gitattributes cannot hide a file.
  const diff = await repository.clone.git(['diff', '--stat=200', '--patch', `${commit}^`, commit]);
  const isCut = diff.length > LONGEST_DIFF;
  const prompt = fill(reviewer, {
    ...orders.show(),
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
    commit_sha: commit,
  });
  return approves ? undefined : setback('The reviewer objects.', content);
}
