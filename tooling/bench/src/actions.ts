import { ACTIONS, type Action, keyOf } from '@holdpoint/api';
import { EXAMPLE } from '@holdpoint/mml';
import { pairAgent, type TestAgent } from '@holdpoint/test-kit';
import type { Sql } from 'postgres';
import { medians, printTable } from './measure.ts';
import type { Product } from './product.ts';

const SIZES = [10, 10_000];
const ROUNDS = 100;
const MCP_VERSION = '2026-07-28';

interface Workspace {
  agent: TestAgent;
  /** In place of the ids in an action's example. */
  ids: Record<string, number>;
}

/** Each action, over both transports, for an owner with few projects and one with many. */
export async function benchActions(product: Product): Promise<void> {
  const workspaces: Workspace[] = [];
  for (const size of SIZES) {
    const owner = await product.addPerson(`owner${size}`);
    const agent = await pairAgent(product, owner);
    workspaces.push({ agent, ids: await seedWorkspace(product.sql, owner.id, agent.id, size) });
  }
  await product.sql`analyze`;

  const rows: string[][] = [];
  // Asking comes last, since it makes the small workspace's lists longer.
  for (const action of ACTIONS.toSorted((a, b) => Number(Boolean(a.asks)) - Number(Boolean(b.asks)))) {
    const cells = [`\`${action.name}\``];
    for (const transport of [overHttp, overMcp]) {
      const calls = workspaces.map(({ agent, ids }) => {
        const input = inputOf(action, ids);
        return () => transport(product, agent, action, input);
      });
      const [small = Number.NaN, large = Number.NaN] = await medians(ROUNDS, calls);
      cells.push(`${small.toFixed(1)} ms`, `${large.toFixed(1)} ms`, (large / small).toFixed(2));
    }
    rows.push(cells);
  }
  const columns = (name: string) => [...SIZES.map((size) => `${name}, ${size.toLocaleString('en')} projects`), 'Ratio'];
  printTable(['Action (median)', ...columns('HTTP'), ...columns('MCP')], rows);
}

/** The examples of lists ask for 10 items, so both owners get a page of one size. */
function inputOf({ example }: Action, ids: Workspace['ids']): object {
  return Object.fromEntries(Object.entries(example).map(([field, value]) => [field, ids[field] ?? value]));
}

function overHttp({ call }: Product, { headers }: TestAgent, { name, method }: Action, input: object) {
  const query = new URLSearchParams({ action: name, ...(method === 'GET' && input) });
  return call(`/agent_api.php?${query}`, headers, method === 'POST' ? input : undefined);
}

async function overMcp({ call }: Product, agent: TestAgent, action: Action, input: object) {
  const [method, name] = ['tools/call', keyOf(action)];
  const headers = { ...agent.headers, 'mcp-protocol-version': MCP_VERSION, 'mcp-method': method, 'mcp-name': name };
  const _meta = {
    'io.modelcontextprotocol/protocolVersion': MCP_VERSION,
    'io.modelcontextprotocol/clientCapabilities': {},
  };
  const message = { jsonrpc: '2.0', id: 1, method, params: { name, arguments: input, _meta } };
  const answer = await call<{ result?: { isError?: boolean } }>('/mcp', headers, message);
  if (!answer.result || answer.result.isError) throw new Error(`${name}: ${JSON.stringify(answer)}`);
}

/** Projects that the agent had built, each with its request, build and events. It gives the ids of the oldest. */
export async function seedWorkspace(
  sql: Sql,
  ownerId: number,
  agentId: number,
  count: number,
): Promise<Workspace['ids']> {
  const image = { name: 'firmware.hex', size: 2613, sha256: '0'.repeat(64) };
  const report = { error: null, board: 'uno', image, diagnostics: [], files: [] };
  const [oldest] = await sql<{ projectId: number; requestId: number }[]>`
    with past as materialized (
      select n, ${ownerId}::bigint as owner_id, ${agentId}::bigint as agent_id, nextval('project_id_seq') as project_id,
        nextval('request_id_seq') as request_id, nextval('build_id_seq') as build_id, now() - make_interval(secs => ${count}::int - n) as at
      from generate_series(1, ${count}::int) as n
    ), projects as (
      insert into project (id, owner_id, title, status, revision, created_at, updated_at)
      select project_id, owner_id, 'Device ' || n, 'built', 1, at, at from past
    ), revisions as (
      insert into revision (owner_id, project_id, revision, raw_mml, created_at)
      select owner_id, project_id, 1, ${EXAMPLE}, at from past
    ), requests as (
      insert into request (id, owner_id, agent_id, kind, status, project_id, revision, via, digest, result, created_at, updated_at)
      select request_id, owner_id, agent_id, 'build', 'executed', project_id, 1, 'api', '',
        jsonb_build_object('projectId', project_id, 'revision', 1, 'buildId', build_id), at, at
      from past
    ), builds as (
      insert into build (id, owner_id, project_id, revision, request_id, status, attempts, report, created_at, finished_at)
      select build_id, owner_id, project_id, 1, request_id, 'succeeded', 1, ${sql.json(report)}, at, at from past
    ), uses as (
      insert into quota_use (owner_id, agent_id, quota, number, at)
      select owner_id, agent_id, quota, n, at from past, unnest(array['reads', 'requests', 'builds']) as quota
    ), events as (
      insert into audit_event (at, owner_id, action, actor, detail)
      select at, owner_id, action, '{"kind":"system"}', jsonb_build_object('agentId', agent_id, 'requestId', request_id)
      from past, unnest(array['request.made', 'request.approved', 'build.queued', 'build.succeeded', 'request.executed']) as action
    )
    select project_id, request_id from past where n = 1`;
  if (!oldest) throw new Error('A workspace needs at least one project.');
  return { project_id: oldest.projectId, request_id: oldest.requestId };
}
