import { type Product, startProduct } from '../product.ts';
import { enterHoldpoint } from './enter-holdpoint.ts';
import { race } from './race.ts';
import { printRace } from './report.ts';
import { cycles } from './requests.ts';

const CREW = { boards: 1, workers: 32 };

/** Each is an instance of its own, so that the open transaction holds back the vacuum of one alone. */
export async function benchBacklog(product: Product): Promise<void> {
  await using old = await startProduct();
  await using busy = await startProduct();
  await using held = await startProduct();
  const subject = await enterHoldpoint(product, CREW, 'An empty database');
  const finished = await enterHoldpoint(old, CREW, '1,000,000 finished tasks');
  const queued = await enterHoldpoint(busy, CREW, '100,000 queued');
  const underTransaction = await enterHoldpoint(held, CREW, '100,000 queued, under an open transaction');
  await Promise.all([seedFinished(old), queued.queue(100_000), underTransaction.queue(100_000)]);

  const targets = new Map([
    [finished, { atMost: 1.2 }],
    [queued, { atMost: 1.2 }],
    [underTransaction, { atMost: 1.5 }],
  ]);
  // As a backup does, it keeps every row that dies from now on, through all the rounds.
  const results = await held.sql.begin('isolation level repeatable read', async (transaction) => {
    await transaction`select from task limit 1`;
    return race([subject, ...targets.keys()], cycles(32));
  });
  printRace('Claim + post, 32 workers on one board', results, { subject, ratio: 'Times as slow', targets });
}

/** Ten thousand topics on the only board, with a hundred finished tasks each. */
async function seedFinished({ sql, owner }: Product): Promise<void> {
  await sql.begin(async (transaction) => {
    // Checking a million foreign keys would take longer than the race.
    await transaction`set local session_replication_role = replica`;
    await transaction`
      with topics as (
        insert into topic (board_id, title, author_id, status, last_post_id, created_at, moved_at, updated_at)
        select id, 'Change ' || n, ${owner.id}, 'discussing', 0, now(), now(), now() from board, generate_series(1, 10000) as n
        returning id, board_id
      )
      insert into task (
        board_id, topic_id, kind, status, attempt, worker_id, worker_name, claim_token, lease_seconds, lease_until,
        holds_slot, outcome_unknown, created_at
      )
      select board_id, id, 'reply', 'done', 1, (select min(id) from worker), 'build-box', md5(id || '.' || n), 600, now(), false, false, now()
      from topics, generate_series(1, 100) as n`;
  });
}
