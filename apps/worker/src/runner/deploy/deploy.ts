import type { Step } from '../config/schema.ts';
import { blocked, failed } from '../endings.ts';
import { Checkout } from '../git/checkout.ts';
import { openRepository } from '../git/repository.ts';
import type { Job, Site } from '../job.ts';
import { code, paragraphs, short, spell } from '../markdown.ts';
import { describeSteps, passed, type StepResult, untilFailure } from '../steps/step-result.ts';
import { wait } from '../wait.ts';
import { approvalOf, secondThoughts } from './approval.ts';
import { isFirstStart } from './first-start.ts';
import { promote } from './promote.ts';
import { runStep } from './run-step.ts';

const SEE_LOGS = '`mai_node logs` on the machine has the output.';

/** Puts exactly the approved commit live, with no model. Once it has begun, losing the claim does not stop it. */
export async function deploy(job: Job): Promise<void> {
  const { config, places, claim, reporter } = job;
  const approval = approvalOf(claim);
  const commit = approval.commit_sha;
  const { board, topic } = await claim.readThread();
  const repository = await openRepository(config, places.deploys, board);
  const { tip } = await repository.fetch(claim.signal);
  if (!(await repository.has(commit)) || !(await repository.contains(tip, commit)))
    throw blocked(`${short(commit)} is no longer on ${code(repository.branch)}, so the deploy was not started.`);
  await using checkout = await Checkout.fresh(repository.clone, places.deploys, 'check', commit, claim.signal);

  const objection = await secondThoughts(claim, approval);
  if (objection) throw blocked(objection);
  await claim.confirm();
  if (!(await isFirstStart(places.deploys, approval)))
    throw blocked('This machine has started a deploy for this approval before, and never does so twice.');
  reporter.tell({ role: 'deployer', kind: 'progress', content: `Deploying ${short(commit)}.` });

  const live = (await repository.has(board.live_commit_sha)) ? board.live_commit_sha : undefined;
  const goesBack = approval.rollback === 1 || (!!live && live !== commit && (await repository.contains(live, commit)));
  const wanted = { commit, live, goesBack, title: topic.title };
  const target = config.promote_to;
  const landing = target === undefined ? undefined : await promote(job, { repository, target, approval, wanted });

  const variables = {
    ...job.variables,
    HOLDPOINT_COMMIT: commit,
    HOLDPOINT_ROLLBACK: goesBack ? '1' : '0',
    ...(landing && { HOLDPOINT_LANDED_COMMIT: landing.commit }),
  };
  const run = (steps: Step[], name: string) => runAll({ ...job, variables }, checkout.path, steps, name);
  const deployed = await run(config.deploy, 'deploy');
  const evidence = (more: StepResult[] = []) => paragraphs(landing?.effect, describeSteps([...deployed, ...more]));
  if (!deployed.every(passed))
    throw failed(`The deploy of ${short(commit)} failed, and may be partly done.`, evidence(), SEE_LOGS);

  const health = await checkHealth(() => run(config.health, 'health check'), config.limits.health_time);
  if (!health.every(passed)) {
    throw failed(
      `${short(commit)} was deployed, but its health check kept failing for ${spell(config.limits.health_time)}.`,
      evidence(health),
      `It was not undone: a rollback needs its own approval. ${SEE_LOGS}`,
    );
  }
  const headline = health.length > 0 ? 'is deployed, and healthy.' : 'is deployed. No health check is configured.';
  const content = paragraphs(`${short(commit)} ${headline}`, evidence(health));
  await reporter.finish({ role: 'deployer', kind: 'deploy_result', result_status: 'success', content });
}

function runAll(site: Site, cwd: string, steps: Step[], name: string): Promise<StepResult[]> {
  return untilFailure(steps, (step, index) =>
    runStep(site, cwd, step, steps.length > 1 ? `${name} ${index + 1}` : name),
  );
}

/** A service may take a while to come up. */
async function checkHealth(check: () => Promise<StepResult[]>, patienceMs: number): Promise<StepResult[]> {
  const deadline = Date.now() + patienceMs;
  for (let pause = 250; ; pause = Math.min(pause * 2, 5000)) {
    const results = await check();
    if (results.every(passed) || Date.now() >= deadline) return results;
    await wait(Math.min(pause, deadline - Date.now()));
  }
}
