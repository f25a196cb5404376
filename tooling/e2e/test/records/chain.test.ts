import { createHash } from 'node:crypto';
import { openStore } from '@holdpoint/store';
import { atOnce, startServer } from '@holdpoint/test-kit';
import fc from 'fast-check';
import { afterAll, beforeEach, expect, test } from 'vitest';
import { openLog } from './log.ts';

const { database, sql, store, add, seal, breaks, clear, close } = await openLog();
afterAll(close);
beforeEach(async () => void (await clear()));

/** Three seals over the events 1 to 6 and 8 to 16. The id 7 was drawn and never used, and event 12 holds an address. */
async function sealedLog() {
  await add(6);
  await sql`select nextval('audit_event_id_seq')`;
  await add(4);
  await add(1, { detail: { email: 'ada@example.com' } });
  await add(4);
  return seal();
}

const insertAs = (id) =>
  `insert into audit_event (id, action, actor, detail) overriding system value values (${id}, 'a.b', '{}', '{}')`;
const change = (id, assignment) => `update audit_event set ${assignment} where id = ${id}`;

test.each([
  [change(3, `action = 'board.paused'`), 'Event 3 was changed, in seal 1 (events 1 to 5).'],
  [change(8, `at = at + interval '1 microsecond'`), 'Event 8 was changed, in seal 2'],
  [change(8, `at = 'infinity'`), 'Event 8 was changed'],
  [change(8, `actor = '{"kind": "system"}'`), 'Event 8 was changed'],
  [change(8, `detail = '7'`), 'Event 8 was changed'],
  [change(8, 'board_id = 1'), 'Event 8 was changed'],
  [change(8, 'topic_id = 1'), 'Event 8 was changed'],
  [change(8, 'owner_id = 1'), 'Event 8 was changed'],
  [change(8, `detail = detail || '{"email": "eve@example.com"}'`), 'Event 8 was changed'],
  [change(12, `detail = detail || '{"email": "eve@example.com"}'`), 'Event 12 was changed'],
  [change(12, `detail = detail - 'email'`), 'Event 12 was changed'],
  [
    `${change(12, `detail = detail - 'email'`)};
     update audit_address set hash = encode(sha256((salt || ' "ada@example.com"')::bytea), 'hex'), salt = null, erased_in = 3`,
    'Event 12 was changed',
  ],
  [
    'update audit_event as event set (at, detail) = (select at, detail from audit_event where id = 5 - event.id) where id in (2, 3)',
    'Event 2 was changed',
  ],
  ['delete from audit_event where id = 1', 'Event 1 was removed'],
  ['delete from audit_event where id = 16', 'Event 16 was removed'],
  ['delete from audit_event where id between 6 and 11', 'Event 6 was removed'],
  [insertAs(7), 'Event 7 was inserted'],
  [insertAs(0), 'Event 0 was inserted'],
  [insertAs('9000000000000000001'), 'Event 9000000000000000001 was inserted'],
  ['delete from audit_seal where number = 2', 'Seal 2 was removed.'],
  [
    'update audit_seal set pruned_through = 1 where number = 3; delete from audit_event where id <= 5',
    'Seal 3 does not fit',
  ],
  [`update audit_seal set checksums = '' where number = 1; delete from audit_event where id = 2`, 'in seal 1'],
])('%s shows', async (tampering, problem) => {
  await sealedLog();
  await sql.unsafe(tampering);
  expect((await breaks())[0]).toContain(problem);
});

test('a server seals the events that it finds, as after an upgrade, and logs the head', async () => {
  await add(2100);
  await using server = await startServer(database.connection);
  const logged = () => server.logs.map((line) => JSON.parse(line).auditHead).find(Boolean);
  await expect.poll(logged, { timeout: 20_000 }).toMatch(/^2:/);
  const verdict = await store.audit.verify({ heads: [{ number: 2, hash: logged().slice(2) }] });
  expect([verdict.breaks, verdict.sealed.events >= 2100]).toEqual([[], true]);
});

test('a break hides neither a later one nor the seals that follow', async () => {
  await sealedLog();
  await sql`delete from audit_event where id in (2, 14)`;
  await add(2);
  expect(await seal()).toMatchObject({ number: 4 });
  expect(await breaks()).toEqual([expect.stringMatching(/^Event 2 /), expect.stringMatching(/^Event 14 /)]);
});

test('a chain that was made anew, or cut off, shows only against a kept head', async () => {
  const heads = [await sealedLog()];
  await add(2);
  await seal();
  expect(await breaks({ heads })).toEqual([]);

  await sql.unsafe('delete from audit_seal where number > 2; delete from audit_event where id > 11');
  expect(await breaks()).toEqual([]);
  expect(await breaks({ heads })).toEqual(['The chain was cut off: it ends at seal 2, before your head 3.']);
  await add(5);
  await seal();
  expect(await breaks()).toEqual([]);
  expect(await breaks({ heads })).toEqual([expect.stringContaining('Seal 3 is not the head that you kept')]);
});

test('an event that commits after a later one is waited for, and no other transaction is', async () => {
  using slow = await sql.reserve();
  using unrelated = await sql.reserve();
  await unrelated.unsafe(
    `begin isolation level repeatable read; select from audit_event; insert into terms values ('v', '')`,
  );
  await slow`begin`;
  await add(1, { on: slow });
  await add(1);
  const [{ pid }] = await slow`select pg_backend_pid() as pid`;
  expect(await store.audit.seal()).toMatchObject({ count: 0, heldUpBy: [pid] });

  await slow`commit`;
  expect(await store.audit.seal()).toMatchObject({ count: 2, heldUpBy: [] });
  await unrelated`rollback`;
  expect(await breaks()).toEqual([]);
});

test('servers that seal side by side, under writers that commit late or roll back, leave one whole chain', async () => {
  const write = ({ count, delay, isUndone }) =>
    sql.begin(async (on) => {
      await add(count, { on });
      await on`select pg_sleep(${delay / 1000})`;
      if (isUndone) await on`rollback and chain`;
    });
  const writes = fc.record({ count: fc.integer({ min: 1, max: 4 }), delay: fc.nat(15), isUndone: fc.boolean() });
  let isWriting = true;
  const sealers = atOnce(3, async () => {
    while (isWriting) await store.audit.seal(3);
  });
  await Promise.all(fc.sample(writes, { numRuns: 60, seed: 9 }).map(write));
  isWriting = false;
  await sealers;
  await seal();

  const [{ count }] = await sql`select count(*) from audit_event`;
  expect(await store.audit.verify()).toMatchObject({ breaks: [], sealed: { events: count }, unsealed: { events: 0 } });
});

test('the sealed form of an event is fixed, whatever the settings of the session', async () => {
  await sql`
    insert into audit_event (at, board_id, owner_id, action, actor, detail)
    values ('2030-01-31 23:59:59.000001Z', 2, 3, 'a "b"', '{"name": "Ада\\n", "id": 1}', '{"usd": 1.50, "of": [1e3, null]}')`;
  const line = '1 1896134399.000001 2  3 "a \\"b\\"" {"id": 1, "name": "Ада\\n"} {"of": [1000, null], "usd": 1.50}\n';
  expect(await seal()).toMatchObject({ digest: createHash('sha256').update(line).digest('hex') });

  const settings = { datestyle: 'German', timezone: 'Asia/Kathmandu', extra_float_digits: '-1' };
  const alter = (change) => sql.unsafe(`alter database ${database.connection.database} ${change}`);
  for (const [name, value] of Object.entries(settings)) await alter(`set ${name} = '${value}'`);
  const elsewhere = await openStore(database.connection, console);
  await add(1);
  await elsewhere.audit.seal();
  const verdict = await elsewhere.audit.verify().finally(() => elsewhere.close().then(() => alter('reset all')));
  expect(verdict).toMatchObject({ breaks: [], sealed: { events: 2 } });
  expect(await store.audit.verify()).toEqual(verdict);
});

test('pruning takes whole old seals from the start, on record, and a removal beside it still shows', async () => {
  await add(7, { age: '40 days', detail: { email: 'ada@example.com' } });
  await add(8, { age: '20 days' });
  const heads = [await seal()];
  await add(1, { age: '40 days' });
  expect([await store.retention.pruneEvents(30), await store.retention.pruneEvents(30)]).toEqual([5, 0]);
  expect(await sql`select detail from audit_event where action = 'retention.events_pruned'`).toEqual([
    { detail: { days: 30, count: 5, throughEventId: 5, throughSeal: 1 } },
  ]);
  expect(await sql`select event_id from audit_address order by 1`).toEqual([{ eventId: 6 }, { eventId: 7 }]);
  const verdict = await store.audit.verify({ heads, keptDays: 30 });
  expect(verdict).toMatchObject({ breaks: [], pruned: { events: 5 }, sealed: { events: 10 }, unsealed: { events: 2 } });

  await sql.unsafe(`${insertAs(2)}; delete from audit_event where id = 6`);
  expect(await breaks()).toEqual([
    'Event 2 was inserted among pruned events.',
    expect.stringContaining('Event 6 was removed'),
  ]);
});

test("pruning that the operator's limit does not explain shows against an earlier head", async () => {
  await add(5, { age: '20 days' });
  const heads = [await seal()];
  await store.retention.pruneEvents(10);
  expect(await breaks({ heads })).toEqual([expect.stringContaining('HOLDPOINT_KEEP_AUDIT_DAYS is not set')]);
  expect(await breaks({ heads, keptDays: 30 })).toEqual([expect.stringContaining('HOLDPOINT_KEEP_AUDIT_DAYS is 30')]);
  expect(await breaks({ heads, keptDays: 10 })).toEqual([]);
  expect(await breaks({ heads: [await seal()] })).toEqual([]);
});

test('pruning stops at a broken seal, and so destroys no evidence', async () => {
  await add(15, { age: '40 days' });
  await seal();
  await sql`delete from audit_event where id = 8`;
  expect(await store.retention.pruneEvents(30)).toBe(5);
  await expect(store.retention.pruneEvents(30)).rejects.toThrow('Event 8 was removed');
  expect(await breaks()).toEqual([expect.stringContaining('Event 8 was removed')]);
});
