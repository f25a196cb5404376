import { pairAgent } from '@holdpoint/test-kit';
import { seedWorkspace } from '../actions.ts';
import type { Tally } from '../peers/peer.ts';
import type { Product } from '../product.ts';
import type { Contender } from './contender.ts';
import { enterHoldpoint } from './enter-holdpoint.ts';
import { enterPeer } from './enter-peer.ts';
import { race, type Work } from './race.ts';
import { printRace } from './report.ts';
import { openTopic } from './requests.ts';

const CREW = { boards: 1, workers: 1 };

/** One agent lists ten projects, and each read is charged to its quota. */
export async function benchAgentReads(product: Product): Promise<void> {
  const { sql, owner } = product;
  const agent = await pairAgent(product, owner);
  await seedWorkspace(sql, owner.id, agent.id, 10);
  const tally = async () => ({
    ...(await sql<Tally[]>`select max(number) as uses from quota_use where quota = 'reads'`)[0],
  });
  const subject = { ...(await enterHoldpoint(product, CREW)), bearer: agent.headers, tally };
  await besideNoDatabase(
    product,
    "An agent's reads under quota, 32 at once",
    subject,
    0.4,
    async ({ call, bearer }) => {
      await call('/agent_api.php?action=projects.list&limit=10', bearer);
      return undefined;
    },
  );
}

/** A script with an API key opens topics on one board. */
export async function benchOpening(product: Product): Promise<void> {
  async function tally() {
    const [counts] = await product.sql<Tally[]>`
      select (select count(*) from topic) as topics, (select count(*) from post) as posts, (select count(*) from task) as tasks,
        (select count(*) from audit_event where action = 'topic.opened') as events`;
    return { ...counts };
  }
  const subject = { ...(await enterHoldpoint(product, CREW)), tally };
  await besideNoDatabase(product, 'Opening topics, 32 at once', subject, 0.3, openTopic);
}

async function besideNoDatabase(
  product: Product,
  title: string,
  subject: Contender,
  atLeast: number,
  step: Work['step'],
) {
  await using bare = await enterPeer(product, 'bareFastify', CREW);
  const targets = new Map([[bare, { atLeast }]]);
  printRace(title, await race([subject, bare], { lanes: 32, step }), { subject, targets });
}
