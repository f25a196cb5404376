import * as rules from '@holdpoint/domain';
import { interpret, randomSteps } from '@holdpoint/domain/test/random-steps';
import { REPO, ROLES_AT_START, World } from '@holdpoint/domain/test/world';
import { openStore } from '@holdpoint/store';
import { createDatabase } from '@holdpoint/test-kit';
import fc from 'fast-check';
import { expect, test } from 'vitest';

/** The two sides have clocks of their own. */
const timeless = (value) => JSON.parse(JSON.stringify(value ?? null).replace(/"\d{4}-\d\d(-\d\dT[^"]+)?"/g, 'null'));

async function addWorld(sql, boardId) {
  const world = new World(boardId);
  await sql`
    insert into board (id, name, status, repo_url, repo_may_be_local, repo_verified, default_branch, created_at)
    values (${boardId}, '', 'active', ${REPO.repoUrl}, false, true, ${REPO.branch}, now())`;
  for (const [id, role] of Object.entries(ROLES_AT_START))
    await sql`insert into member values (${boardId}, ${id}, ${role})`;
  const machine = { os: '', arch: '', secretSha256: '', verificationCode: '', createdAt: new Date() };
  for (const worker of world.workers) await sql`insert into worker ${sql({ ...worker, ...machine })}`;
  for (const kind of Object.keys(world.lastIds))
    [{ id: world.lastIds[kind] }] = await sql`select nextval(${`${kind}_id_seq`}) as id`;
  return world;
}

/** The same command, noting the ids that the store gave it, since those may have gaps. */
function notingIds({ needs, apply }) {
  const noting = {
    needs,
    apply(draft) {
      const { nextId } = draft.given;
      noting.ids = [];
      draft.given = { ...draft.given, nextId: (kind) => noting.ids[noting.ids.push(nextId(kind)) - 1] };
      return apply(draft);
    },
  };
  return noting;
}

async function sendAtOnce(store, world, commands) {
  const sent = commands.map(notingIds);
  const answers = await Promise.allSettled(sent.map((command) => store.boards.change(world.state.board.id, command)));
  for (const [index, { value, reason }] of answers.entries()) {
    if (reason && !(reason instanceof rules.Refusal)) throw reason;
    const tokens = Array.isArray(value) ? value.map((task) => task.claim.token) : [];
    const { result, refusal } = world.decide(commands[index], {
      newClaimToken: () => tokens.shift(),
      nextId(kind) {
        expect(sent[index].ids[0]).toBeGreaterThan(world.lastIds[kind]);
        world.lastIds[kind] = sent[index].ids.shift();
        return world.lastIds[kind];
      },
    });
    expect(timeless({ result: value, code: reason?.code })).toEqual(timeless({ result, code: refusal?.code }));
  }
}

test('batches on the slices that the store loads come out as single commands on the whole board do', async () => {
  await using database = await createDatabase();
  const { sql } = database;
  const store = await openStore(database.connection, console);
  await sql`insert into person (username, email, email_verified, is_admin) select n, n, true, false from generate_series(1, 5) as n`;

  let boardId = 0;
  const run = async (steps) => {
    const world = await addWorld(sql, ++boardId);
    while (steps.length > 0) {
      const sent = steps.splice(0, 1 + (steps[0].dice[5] % 8)).map((step) => interpret(step, world));
      await sendAtOnce(
        store,
        world,
        sent.flatMap((each) => each?.command ?? []),
      );
      const seconds = sent.reduce((sum, each) => sum + (each?.seconds ?? 0), 0);
      const month = world.now.toISOString().slice(0, 7);
      world.wait(seconds);
      if (!world.now.toISOString().startsWith(month))
        await sql`update board set spent_month = null where id = ${boardId}`;
      const by = sql`make_interval(secs => ${seconds})`;
      if (seconds)
        await sql`update task set lease_until = lease_until - ${by}, created_at = created_at - ${by} where board_id = ${boardId}`;
    }

    const stored = (table) => sql`select * from ${sql(table)} where board_id = ${boardId} order by id`;
    const tasks = world.tasks.map(({ claim, ...task }) => ({ ...task, claimToken: claim?.token ?? null }));
    const posts = world.posts.map(({ receipt, ...post }) => ({ ...post, digest: receipt?.digest ?? null }));
    expect(timeless(await stored('topic'))).toEqual(timeless(world.topics));
    expect(timeless(await stored('release'))).toEqual(timeless(world.releases));
    expect(timeless(await stored('task'))).toMatchObject(timeless(tasks.sort((a, b) => a.id - b.id)));
    expect(timeless(await stored('post'))).toMatchObject(timeless(posts));
  };
  try {
    await fc.assert(
      fc.asyncProperty(randomSteps(600), (steps) => run([...steps])),
      { seed: 7, numRuns: 25, endOnFailure: true },
    );
    expect(await sql`select from topic where status = 'deployed'`).not.toHaveLength(0);
  } finally {
    await store.close();
  }
});
