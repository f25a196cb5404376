import { takeTurn } from '../agent/take-turn.ts';
import { readVerdict } from '../agent/verdict.ts';
import type { Thread } from '../board/broker.ts';
import { hasApprovedWork, lastQuestion } from '../board/steering.ts';
import { blocked, failed } from '../endings.ts';
import { Checkout } from '../git/checkout.ts';
import { nextBase } from '../git/next-base.ts';
import { openRepository } from '../git/repository.ts';
import type { AgentJob } from '../job.ts';
import { paragraphs, quote } from '../markdown.ts';
import { fill, showChecks, showPosts } from '../prompts/fill.ts';
import planner from '../prompts/planner.md';
import whileApproved from '../prompts/planner-approved.md';
import whileOpen from '../prompts/planner-open.md';
import { wait } from '../wait.ts';

const NOT_A_PLAN =
  'This is not offered for approval, since that would cancel work that is approved. An approver can ask for it as a new plan.';

/** Answers, asks or plans, in a checkout that is thrown away. */
export async function reply(job: AgentJob): Promise<void> {
  const { config, places, claim, budget } = job;
  const repository = await openRepository(config, places.clones, (await claim.readThread()).board);
  const { base } = await nextBase(repository, await repository.fetch(budget.signal));
  await using checkout = await Checkout.fresh(repository.clone, places.work, 'reply', base, budget.signal);

  const asked = await claim.readThread();
  const words = await takeTurn(job, checkout, 'planner', promptFor(job, asked));
  const { tag = 'answer', text } = readVerdict(words, ['replacement_plan', 'plan', 'answer']);
  if (!text) throw failed('The planner ended without a word. Post again to have it try once more.');
  if (tag === 'answer') return post(job, 'message', text);

  // Only an approver may have approved work cancelled, and only by a planner who knew that it would be.
  const mayCancel = tag === 'replacement_plan' && hasApprovedWork(asked) && lastQuestion(asked)?.can_approve === 1;
  const now = await afterAnyDeploy(job);
  // Work that was under way during the turn may have become a release since, which a plan would drop.
  const wouldCancel = hasApprovedWork(now) || (hasApprovedWork(asked) && now.topic.status === 'dev_done');
  if (mayCancel || !wouldCancel) await post(job, 'plan', text);
  else await post(job, 'message', paragraphs(NOT_A_PLAN, quote(text)));
}

async function post({ claim, reporter }: AgentJob, kind: 'plan' | 'message', content: string): Promise<void> {
  const refusal = await reporter.finish({ role: 'planner', kind, content });
  if (!refusal) return;
  claim.signal.throwIfAborted();
  throw blocked("The server refused the planner's reply, which `mai_node logs` still has:", quote(refusal.message));
}

function promptFor({ config, secrets }: AgentJob, thread: Thread): string {
  const { topic, posts } = thread;
  return fill(planner, {
    title: topic.title,
    thread: showPosts(
      posts.filter(({ kind }) => kind !== 'progress'),
      topic.plan_post_id,
    ),
    checks: secrets.mask(showChecks(config.verify)),
    ending: hasApprovedWork(thread) ? fill(whileApproved, { status: topic.status }) : whileOpen,
  });
}

/** A plan would cut a running deploy off from its result. */
async function afterAnyDeploy({ claim, reporter }: AgentJob): Promise<Thread> {
  let thread = await claim.readThread();
  if (thread.topic.status === 'deploying')
    reporter.tell({
      role: 'planner',
      kind: 'progress',
      content: 'A new plan is ready, and waits for the deploy to end.',
    });
  while (thread.topic.status === 'deploying') {
    await wait(1000, claim.signal);
    thread = await claim.readThread();
  }
  return thread;
}
