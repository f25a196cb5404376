import { blocked, failed } from '../endings.ts';
import type { AgentJob } from '../job.ts';
import { code, quote, short } from '../markdown.ts';
import { describeResult, type Result } from './describe-result.ts';
import { examine } from './examine.ts';
import type { Pushed, Work } from './work.ts';

const NEWER_TIPS = 3;

/** False if the commit is no longer the tip, which is all that the server accepts. */
export async function offer(job: AgentJob, work: Work, result: Result): Promise<boolean> {
  const { pushed, evidence } = result;
  const content = await describeResult(job, work, result);
  const report = { role: 'developer', kind: 'build_result', result_status: 'success' } as const;
  const refusal = await job.reporter.finish({ ...report, content, commit_sha: evidence.commit });
  job.claim.signal.throwIfAborted();
  if (!refusal || refusal.code === 'commit_not_pushed') return !refusal;
  const advice = 'Once that is mended, approve the plan again: the work will not be done twice.';
  throw blocked(`${short(pushed.commit)} is pushed, but the server cannot confirm it:`, quote(refusal.message), advice);
}

/** For work that is already on the branch: checks the tip, which carries it, and offers that. */
export async function offerTip(job: AgentJob, work: Work, pushed: Pushed): Promise<void> {
  const { repository } = work;
  const branch = code(repository.branch);
  for (let tries = 0; tries < NEWER_TIPS; tries++) {
    const { tip, main } = await repository.fetch(job.budget.signal);
    if (!(await repository.contains(tip, pushed.commit)) || (await repository.revertOf(pushed.commit, tip)))
      throw failed(`${short(pushed.commit)} was pushed, but someone has since taken it out of ${branch}.`);
    const evidence = await examine(job, repository, tip);
    if (evidence.is === 'setback')
      throw failed(`${short(pushed.commit)} is pushed, but the tip of ${branch} is not fit to deploy.`, evidence.brief);
    if (await offer(job, work, { pushed, evidence, main })) return;
  }
  throw failed(
    `${short(pushed.commit)} is pushed, but each time that the tip had been checked, the server saw another.`,
    `Approve the plan again when ${branch} is quieter: the work will not be done twice.`,
  );
}
