import type { Task } from '@holdpoint/mai-client';
import { Problem, reasonOf } from '../problem.ts';
import { brokerAt } from './board/broker.ts';
import { Claim } from './board/claim.ts';
import { Outbox } from './board/outbox.ts';
import { Reporter } from './board/reporter.ts';
import { Budget } from './budget.ts';
import type { RunnerConfig } from './config/schema.ts';
import { deploy } from './deploy/deploy.ts';
import { develop } from './develop/develop.ts';
import { blocked, Ending, Interruption } from './endings.ts';
import type { Job } from './job.ts';
import { Log } from './log.ts';
import { code, paragraphs, spell } from './markdown.ts';
import type { Places } from './places.ts';
import { reply } from './reply/reply.ts';
import { Secrets } from './secrets.ts';

const RESULTS = {
  reply: { role: 'planner', kind: 'message' },
  develop: { role: 'developer', kind: 'build_result' },
  deploy: { role: 'deployer', kind: 'deploy_result' },
} as const;

interface Setting {
  places: Places;
  config: RunnerConfig;
  /** Hands the task back. */
  stop: AbortSignal;
  /** Called at a provider's limit, before the task is handed back. Gives the length of the pause. */
  pause(): number;
}

/** Does one claimed task, and sees to it that the thread learns how it ended. Gives a word on that, for the console. */
export async function carryOut(task: Task, setting: Setting): Promise<string> {
  const { places, config, stop } = setting;
  const broker = brokerAt(places.socket);
  using claim = new Claim(broker, task, config.limits.lease, stop);
  using log = Log.of(places.logs, task);
  log.line(`Claimed ${task.kind} ${task.id} of topic ${task.topic_id}, attempt ${task.attempt}.`);

  const secrets = new Secrets(config);
  const variables = { HOLDPOINT_TOPIC: `${task.topic_id}`, HOLDPOINT_TASK: `${task.id}` };
  using budget = task.kind === 'deploy' ? undefined : new Budget(task.kind, config.limits, claim.signal);
  const reporter = new Reporter({ claim, outbox: new Outbox(places.outbox, broker), budget, log, secrets, stop });
  const job: Job = { config, places, log, secrets, variables, claim, reporter };
  try {
    await (budget ? { reply, develop }[budget.kind]({ ...job, budget }) : deploy(job));
    return 'done';
  } catch (error) {
    log.line(error instanceof Ending || error instanceof Interruption ? error.message : `${(error as Error).stack}`);
    // Posted even under a lost claim: the server then shows it late, and frees the board for the next deploy.
    if (error instanceof Interruption && task.kind === 'deploy' && !reporter.hasUnsentResult)
      return await end(job, blocked('The deploy was called off before it had changed anything.'));
    if (error instanceof Interruption) return await handBack(job, error, setting);
    if (error instanceof Ending) return await end(job, error, budget);
    if (error instanceof Problem) return await end(job, blocked(error.message), budget);
    return await end(job, blocked(`The runner failed: ${code(reasonOf(error))}. \`mai_node logs\` has more.`), budget);
  } finally {
    await reporter.flush();
  }
}

async function end({ claim, reporter }: Job, { status, message }: Ending, budget?: Budget): Promise<string> {
  const content = paragraphs(message, budget?.spent.usd !== undefined && `Cost: ${budget.describeCost()}.`);
  await reporter.finish({ ...RESULTS[claim.task.kind], result_status: status, content }).catch(() => {});
  return status;
}

async function handBack({ claim, reporter }: Job, { why, message }: Interruption, { pause }: Setting): Promise<string> {
  if (why === 'claim_lost') return 'stopped, since the claim was lost';
  if (why === 'provider_limit') {
    const kept = claim.task.kind === 'develop' ? ' The work so far is kept.' : '';
    const news = `The model's provider is at its usage limit. This machine pauses for ${spell(pause())}, then tries again.`;
    reporter.tell({ role: RESULTS[claim.task.kind].role, kind: 'progress', content: paragraphs(news + kept, message) });
    await reporter.flush();
  }
  // A result that is waiting in the outbox still needs the claim.
  if (!reporter.hasUnsentResult) await claim.release();
  return why === 'provider_limit' ? "handed back, at the provider's limit" : 'handed back';
}
