import { join } from 'node:path';
import { Interruption } from '../endings.ts';
import { openRepository } from '../git/repository.ts';
import type { AgentJob } from '../job.ts';
import { code, short } from '../markdown.ts';
import { removeFolder } from '../remove-folder.ts';
import { demandBase, demandSameRepository, findPushed } from './branch.ts';
import { Desk } from './desk.ts';
import { Development } from './development.ts';
import { Orders } from './orders.ts';
import { offerTip } from './report-pushed.ts';

/** So that a long turn, and what it costs, does not go unseen. */
const SIGN_OF_LIFE_MS = 5 * 60_000;

export async function develop(job: AgentJob): Promise<void> {
  const { claim, reporter, budget, places } = job;
  const orders = new Orders(claim, await claim.readThread());
  const folder = join(places.work, `task-${claim.task.id}-${orders.key}`);
  const content = () => `Still working. Cost so far: ${budget.describeCost()}.`;
  const signs = setInterval(
    () => reporter.tell({ role: 'developer', kind: 'progress', content: content() }),
    SIGN_OF_LIFE_MS,
  );
  let isKept = false;
  try {
    await developIn(job, orders, folder);
  } catch (error) {
    isKept = error instanceof Interruption && (error.why !== 'claim_lost' || (await claim.mayReturn()));
    throw error;
  } finally {
    clearInterval(signs);
    if (!isKept) await removeFolder(folder);
  }
}

async function developIn(job: AgentJob, orders: Orders, folder: string): Promise<void> {
  const repository = await openRepository(job.config, job.places.clones, orders.thread.board);
  const tips = await repository.fetch(job.budget.signal);
  const [earlier] = await Promise.all([
    findPushed(repository, orders, tips.tip),
    demandSameRepository(repository, orders),
  ]);
  if (earlier) {
    orders.readUpTo = earlier.readUpTo;
    // What is kept there has been pushed.
    await removeFolder(folder);
    if (orders.unread.length === 0)
      return offerTip(job, { repository, orders }, { commit: earlier.commit, summary: undefined });
  }

  await using desk = await Desk.open(job, repository, folder, await demandBase(repository, tips));
  const content = desk.isResumed
    ? 'Going on with the work that was kept.'
    : `Developing, from ${short(tips.tip)} of ${code(repository.branch)}.`;
  job.reporter.tell({ role: 'developer', kind: 'progress', content });
  await desk.setUp();
  await new Development(job, { repository, orders }, desk).run(earlier?.commit);
}
