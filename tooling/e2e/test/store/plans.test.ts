import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { accepted, pairAgent, seedHistory, startInstance } from '@holdpoint/test-kit';
import { afterAll, beforeAll, expect, test } from 'vitest';

// PostgreSQL tells the plan of every statement that the server really sends, as a notice.

const GROWING = ['topic', 'post', 'task', 'release', 'audit_event', 'quota_use'];
const AUTO_EXPLAIN = { log_min_duration: 0, log_level: 'notice', log_format: 'json' };

let instance, board, agent;
let plans = [];

/** The connections that hold a writer's lock. What the background loops send meanwhile is left out. */
const commanding = new Set();

function hear({ notice: { message }, connection, database }) {
  if (database !== instance.database.connection.database || !message.includes('"Plan"')) return;
  const plan = JSON.parse(message.slice(message.indexOf('{')));
  if (plan['Query Text'].includes('force_generic_plan')) commanding.add(connection);
  if (commanding.has(connection)) plans.push(plan);
}

function hearPool({ event, connection }) {
  if (event === 'release') commanding.delete(connection);
}

beforeAll(async () => {
  instance = await startInstance();
  const { sql, database } = instance;
  const owner = await instance.addPerson('olga', { admin: true });
  [board, agent] = [await instance.addBoard(owner), await pairAgent(instance, owner)];
  await seedHistory(sql, board.id, owner.id, 2000);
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

const nodesOf = (node) => [node, ...(node.Plans ?? []).flatMap(nodesOf)];

/** How the commands of a call read the tables that grow: by which index, or else by what kind of scan. */
async function readsOf(call) {
  plans = [];
  await call();
  const nodes = plans.flatMap(({ Plan }) => nodesOf(Plan));
  const scans = nodes.filter((node) => GROWING.includes(node['Relation Name']) && node['Node Type'].endsWith('Scan'));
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

test('a lost index shows', async () => {
  await instance.sql`drop index task_queue`;
  expect(await readsOf(() => board.worker.claimAll())).toContain('all of task');
});
