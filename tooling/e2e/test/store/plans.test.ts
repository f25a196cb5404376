import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { accepted, pairAgent, seedHistory, startInstance } from '@holdpoint/test-kit';
import { afterAll, beforeAll, expect, test } from 'vitest';

// PostgreSQL tells the plan of every statement that the server really sends, as a notice.

const GROWING = ['topic', 'post', 'task', 'release', 'audit_event', 'quota_use'];
const OF_CALLERS = ['person', 'session', 'api_key', 'member', 'agent', 'worker', 'worker_contact'];
const AUTO_EXPLAIN = { log_min_duration: 0, log_level: 'notice', log_format: 'json' };

let instance, owner, board, agent;
let plans = [];

/** The connections that hold a writer's lock. */
const commanding = new Set();

function hear({ notice: { message }, connection, database }) {
  if (database !== instance.database.connection.database || !message.includes('"Plan"')) return;
  const plan = JSON.parse(message.slice(message.indexOf('{')));
  if (plan['Query Text'].includes('force_generic_plan')) commanding.add(connection);
  plans.push({ ...plan, isCommand: commanding.has(connection) });
}

function hearPool({ event, connection }) {
  if (event === 'release') commanding.delete(connection);
}

beforeAll(async () => {
  instance = await startInstance();
  const { sql, database } = instance;
  owner = await instance.addPerson('olga', { admin: true });
  [board, agent] = [await instance.addBoard(owner), await pairAgent(instance, owner)];
  await seedHistory(sql, board.id, owner.id, 2000);
  await seedCallers(sql, 2000);
  // The statistics that tempt the planner most: nearly everything is queued.
  await sql`update task set status = 'queued'`;
  await sql`analyze`;
  await sql`update task set status = 'done'`;
  const set = (setting) => sql.unsafe(`alter database ${database.connection.database} set ${setting}`);
  await set('session_preload_libraries = auto_explain');
  for (const [name, value] of Object.entries(AUTO_EXPLAIN)) await set(`auto_explain.${name} = ${value}`);
  await instance.restart();
  subscribe('postgres:notice', hear);
  subscribe('postgres:pool', hearPool);
});
afterAll(async () => {
  unsubscribe('postgres:notice', hear);
  unsubscribe('postgres:pool', hearPool);
  await instance[Symbol.asyncDispose]();
});

/** So many that reading a whole table is no longer the best plan. Each person has one of everything. */
async function seedCallers(sql, count) {
  await sql`
    with people as (
      insert into person (username, email, email_verified, is_admin)
      select 'p' || n, 'p' || n || '@example.com', true, false from generate_series(1, ${count}::int) as n
      returning id, md5(id::text) as token
    ), sessions as (
      insert into session (user_id, token, expires_at, created_at, updated_at)
      select id, token, now() + interval '1 day', now(), now() from people
    ), keys as (
      insert into api_key (person_id, name, token_sha256, ending) select id, 'Script', token, '' from people
    ), members as (
      insert into member (board_id, person_id, role) select ${board.id}, id, 'viewer' from people
    ), agents as (
      insert into agent (owner_id, name, scopes, token_sha256, status, open_requests, open_builds, created_at)
      select id, 'Agent', '{}', token, 'active', 0, 0, now() from people
    ), contacts as (
      insert into worker_contact (worker_id, seen_at) select token, now() from people
    )
    insert into worker (id, board_id, name, os, arch, secret_sha256, verification_code, status, kinds, created_at)
    select token, ${board.id}, 'box', 'linux', 'x64', token, '', 'approved', '{reply}', now() from people`;
}

const nodesOf = (node) => [node, ...(node.Plans ?? []).flatMap(nodesOf)];

/** How a call reads these tables: by which index, or else whole. `isOurs` tells its statements from the background's. */
async function readsOf(call, { tables = GROWING, isOurs = (plan) => plan.isCommand } = {}) {
  plans = [];
  await call();
  const nodes = plans.filter(isOurs).flatMap(({ Plan }) => nodesOf(Plan));
  const scans = nodes.filter((node) => tables.includes(node['Relation Name']) && node['Node Type'].endsWith('Scan'));
  const sorts = nodes.filter((node) => node['Node Type'] === 'Sort').flatMap(nodesOf);
  const describe = (scan) =>
    !scan['Index Cond'] || sorts.includes(scan) ? `all of ${scan['Relation Name']}` : scan['Index Name'];
  return [...new Set(scans.map(describe))].sort();
}

test('a claim, a lease and a post find their rows by these indexes alone', async () => {
  await board.open();
  let task;
  expect(await readsOf(async () => (task = await board.worker.claim({ client_claim_id: 'first' })))).toEqual([
    'task_claimed',
    'task_deploy_line',
    'task_one_live_per_purpose',
    'task_queue',
    'topic_pkey',
  ]);
  expect(await readsOf(() => board.worker.lease(task))).toEqual([
    'task_one_live_per_purpose',
    'task_pkey',
    'topic_pkey',
  ]);
  expect(await readsOf(async () => accepted(await board.worker.post(task, { done: 1 })))).toEqual([
    'post_once_per_claim',
    'task_one_live_per_purpose',
    'task_pkey',
    'topic_pkey',
  ]);
});

test('opening a topic reads none of them', async () => {
  expect(await readsOf(board.open)).toEqual([]);
  expect(plans.some((plan) => plan['Query Text'].includes('insert into "topic"'))).toBe(true);
});

test("an agent's read finds the two ends of its quota's window", async () => {
  expect(await readsOf(() => agent.read('projects.list'))).toEqual(['quota_use_by_time', 'quota_use_counted_once']);
});

test("a command finds its worker and its person's role by their keys", async () => {
  const reads = (call) => readsOf(call, { tables: OF_CALLERS });
  expect(await reads(board.open)).toEqual([expect.stringMatching(/^member_(pkey|by_person)$/)]);
  expect(await reads(() => board.worker.claim())).toEqual(['worker_pkey']);
});

test.each([
  [
    'a session',
    'user_id from session',
    ({ people }) => people.findBySession('a'),
    ['person_pkey', 'session_token_taken'],
  ],
  [
    'an API key',
    'person_id from api_key',
    ({ people }) => people.findByKey('a'),
    ['api_key_token_taken', 'person_pkey'],
  ],
  ['an agent', 'scopes from agent', ({ agents }) => agents.find('a'), ['agent_token_taken', 'person_active_id_taken']],
  [
    'a worker',
    'as silent_seconds',
    ({ workers }) => workers.known.find({ id: 'a', secretSha256: 'a' }),
    ['worker_contact_pkey', 'worker_pkey'],
  ],
  [
    "a person's role on a topic's board",
    'as access',
    ({ boards }) => boards.findAccess(owner.id, { table: 'topic', id: 1 }),
    [expect.stringMatching(/^member_(pkey|by_person)$/), 'topic_pkey'],
  ],
  [
    'a queue that has tasks for idle claims',
    'as queued',
    async ({ feed, boards }) => {
      using _watch = feed.watch([`work:${board.id}`]);
      await boards.wakeIdleClaims();
    },
    ['task_queue'],
  ],
])('%s is looked up by index', async (_name, words, lookUp, indexes) => {
  // After five runs, PostgreSQL may keep one plan for all values.
  async function often() {
    for (let run = 0; run < 8; run++) await lookUp(instance.store);
  }
  const isOurs = (plan) => plan['Query Text'].includes(words);
  expect(await readsOf(often, { tables: [...GROWING, ...OF_CALLERS], isOurs })).toEqual(indexes);
});

test('a lost index shows', async () => {
  await instance.sql`drop index task_queue`;
  expect(await readsOf(() => board.worker.claimAll())).toContain('all of task');
});
