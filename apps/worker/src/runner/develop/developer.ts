import { takeTurn } from '../agent/take-turn.ts';
import { readVerdict } from '../agent/verdict.ts';
import { blocked } from '../endings.ts';
import type { Checkout } from '../git/checkout.ts';
import type { AgentJob } from '../job.ts';
import { paragraphs, quote } from '../markdown.ts';
import developer from '../prompts/developer.md';
import { fill, showChecks } from '../prompts/fill.ts';
import type { Orders } from './orders.ts';

/** Each turn starts with no memory, so this is all that the developer knows of the earlier ones. */
export interface Assignment {
  hasBegun: boolean;
  summary?: string;
  /** Why the work was sent back. */
  fault?: string;
}

/** One turn of the developer, on the thread as it is now. Gives its summary. */
export async function haveDeveloped(job: AgentJob, orders: Orders, checkout: Checkout, assignment: Assignment) {
  const { hasBegun, summary, fault } = assignment;
  const news = (await orders.takeUnread()).map(({ id }) => id);
  const state = paragraphs(
    'Work has begun: `git status` and `git diff HEAD` show it. Go on from there.',
    summary && paragraphs('Your summary so far:', quote(summary)),
    fault && paragraphs('It was sent back. Mend the cause:', fault),
    news.length > 0 && `Not yet taken into account: post ${news.join(', ')}. Do what it asks of the work, if anything.`,
  );
  const prompt = fill(developer, {
    ...orders.show(),
    checks: job.secrets.mask(showChecks(job.config.verify)),
    state: hasBegun ? state : 'Nothing has been changed yet.',
  });
  const { tag, text } = readVerdict(await takeTurn(job, checkout, 'developer', prompt), ['blocked', 'summary']);
  if (tag === 'blocked') throw blocked('The developer cannot carry out this plan:', quote(text));
  return text;
}
