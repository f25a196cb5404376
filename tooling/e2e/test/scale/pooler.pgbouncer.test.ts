import { openStore } from '@holdpoint/store';
import { atOnce, startServer } from '@holdpoint/test-kit';
import { afterAll, expect, test, vi } from 'vitest';
import { besideServers, persevere } from '../../../../packages/store/src/beside-servers.ts';
import { connect } from '../../../../packages/store/src/connection.ts';
import { makeFolder } from './daemon.ts';
import { expectHint } from './hints.ts';
import { setUp, startLoad } from './load.ts';
import { startPgBouncer } from './pgbouncer.ts';
import { startPrimary, startStandby, urlOf } from './postgres.ts';

const [primary, folder] = await Promise.all([startPrimary(), makeFolder()]);
// Fewer sessions than a server has connections, so that each connection keeps meeting another session.
const pooler = await startPgBouncer(primary, { 'default_pool_size = 20': 'default_pool_size = 3' });
const [pooled, direct] = [urlOf([pooler]), urlOf([primary])];
const [first, second] = await atOnce(2, () => startServer(pooled));
const site = await setUp({ url: second.url, setupUrl: first.setupUrl }, folder.path);
afterAll(async () => {
  for (const each of [first, second, pooler, primary, folder]) await each[Symbol.asyncDispose]();
});

async function listen(url, options) {
  const store = await openStore(url, console, options);
  await store.feed.listen().catch((error) => store.close().then(() => Promise.reject(error)));
  return { feed: store.feed, [Symbol.asyncDispose]: () => store.close() };
}

test('servers that migrated together through the pooler carry a load, and leave nothing on its sessions', async () => {
  await using load = startLoad(site, 6);
  await load.progress(30);
  await load.check(primary.sql);
  expect(load.told.retries).toBe(0);
  expect([...first.logs, ...second.logs].filter((line) => JSON.parse(line).level >= 40)).toEqual([]);
  const [left] = await primary.sql`
    select count(*) from pg_locks join pg_stat_activity using (pid) where locktype = 'advisory' and state = 'idle'`;
  expect(left.count).toBe(0);
});

test('reads that are sent at once each get their own answer', async () => {
  const read = (index) =>
    index % 2
      ? first.store.boards.list(site.owner.id).then(([{ name }]) => name)
      : first.store.people.find({ email: 'ada@example.com' }).then(({ username }) => username);
  expect(await atOnce(400, read)).toEqual(Array.from({ length: 400 }, (_, index) => (index % 2 ? 'Shop' : 'ada')));
});

test('hints pass between servers with no address to listen on, with a second one, and with no pooler', async () => {
  await using withSecondAddress = await listen(pooled, { listenUrl: direct });
  await using unpooled = await listen(direct);
  const stores = [first.store, second.store, withSecondAddress, unpooled];
  await Promise.all(
    stores.map(async (to) => {
      for (const from of stores) if (from !== to) await expectHint(from, to);
    }),
  );
  expect(await primary.sql`select from hint_mailbox`).toHaveLength(2);
});

test("a mailbox that a crash emptied is opened again, and a dead server's is cleared away", async () => {
  const [dead] = await primary.sql`insert into hint_mailbox values (gen_random_uuid(), now()) returning id`;
  await primary.sql`insert into unread_hint values (${dead.id}, '{}')`;
  await primary.sql`delete from hint_mailbox where id <> ${dead.id}`;
  await expectHint(first.store, second.store);
  expect(await primary.sql`select from hint_mailbox where id = ${dead.id}`).toEqual([]);
  expect(await primary.sql`select from unread_hint where mailbox_id = ${dead.id}`).toEqual([]);
});

test('a migration under load gives way to a long transaction, and leaves no outdated statement behind', async () => {
  const topicId = await site.board.open();
  await using unpooled = await startServer(direct);
  const read = () => unpooled.store.topics.find(site.board.id, topicId);
  await atOnce(10, read);
  await using load = startLoad(site);
  await using migrator = connect(pooled, { max: 1 });
  let attempts = 0;
  const widen = (sql) => {
    attempts++;
    return besideServers(sql, () => sql`alter table topic add column later int`);
  };

  const { migrating } = await primary.sql.begin(async (backup) => {
    await backup`select from topic`;
    const migrating = persevere(() => migrator.begin(widen));
    await vi.waitUntil(() => attempts > 1, 15_000);
    await load.progress();
    return { migrating };
  });
  await migrating;
  await load.progress(20);
  await load.check(primary.sql);
  expect(await atOnce(10, read)).toHaveLength(10);
});

test('a wrong set-up is refused at start', async () => {
  await using statements = await startPgBouncer(primary, { 'pool_mode = transaction': 'pool_mode = statement' });
  await using other = await startPgBouncer(primary);
  await Promise.all([
    expect(listen(urlOf([statements]))).rejects.toThrow(/set its pool_mode to transaction/),
    expect(listen(pooled, { listenUrl: urlOf([other]) })).rejects.toThrow(/No notification arrives/),
    expect(listen(pooled, { listenUrl: urlOf([primary], 'postgres') })).rejects.toThrow(/No notification arrives/),
    expect(listen(pooled, { listenUrl: urlOf([primary], 'none') })).rejects.toThrow(/Cannot listen at/),
  ]);
});

test('servers follow the pooler to a promoted standby, and lose nothing', async () => {
  await using standby = await startStandby(primary);
  await using early = await startPgBouncer(standby);
  await expect(listen(urlOf([early]))).rejects.toThrow(/is a standby/);
  await primary.makeSynchronous();

  await using load = startLoad(site);
  await load.progress();
  await primary.crash();
  await standby.promote();
  await pooler.pointAt(standby);
  await load.progress();
  await load.check(standby.sql);
  // This pooler met the host as a standby, and still greets its clients as one.
  await using late = await listen(urlOf([early]));
  await expectHint(late, second.store);
  await expectHint(first.store, second.store);
});
