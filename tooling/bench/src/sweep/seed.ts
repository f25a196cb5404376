import { openStore } from '@holdpoint/store';
import { execa } from 'execa';
import { seedWorkspace } from '../actions.ts';
import { COMMAND, type Product } from '../product.ts';
import { seedPhrases } from './seed-phrases.ts';
import { type Anchor, seedTeam } from './seed-team.ts';
import { seedTopics } from './seed-topics.ts';
import { seedTraces } from './seed-traces.ts';

/** Fills an instance with random data, the same in every run, and leaves its server no backlog to work off. */
export async function seedInstance(product: Product, anchor: Anchor, scale: number): Promise<void> {
  const { sql, connection, data } = product;
  await sql.begin(async (sql) => {
    await sql`select setseed(0.31), set_config('jit', 'off', true)`;
    await seedPhrases(sql);
    await seedTeam(sql, anchor, scale);
    await sql`analyze people, boards, phrase`;
    await seedTopics(sql, scale);
    await seedTraces(sql);
  });

  const agents = await sql<{ id: number; ownerId: number }[]>`
    insert into agent (owner_id, name, scopes, status, open_requests, open_builds, created_at)
    select id, 'Assistant', '{}', 'active', 0, 0, now() from person order by id limit ${2 * scale}
    returning id, owner_id`;
  for (const [rank, { id, ownerId }] of agents.entries())
    await seedWorkspace(sql, ownerId, id, Math.ceil((10 * scale) / (rank + 1)));
  await sql`analyze`;

  // The server would rest between these steps.
  const store = await openStore(connection, console);
  for (let behind = await store.derived.listBehind(); behind.length > 0; behind = await store.derived.listBehind())
    for (const boardId of behind) await store.derived.catchUp(boardId, 5000);
  await store.close();
  await execa(process.execPath, [COMMAND, 'audit', 'seal', '--data', data], { env: { DATABASE_URL: undefined } });
  await sql`vacuum analyze`;
}
