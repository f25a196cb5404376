import { preparePairing, startInstance } from '@holdpoint/test-kit';
import Ajv from 'ajv/dist/2020.js';
import { execa } from 'execa';
import { expect } from 'vitest';
import { askDraft, test } from './fixtures.ts';
import { ACTIONS, PENDING, SCOPES } from './protocol.ts';

const PAGES = ['/agent_context.php', '/agent_quick_test.php', '/agent_api_reference.php'];

const textOf = async ({ url }, path) => (await fetch(url + path)).text();
const jsonOf = async ({ url }, path) => (await fetch(url + path)).json();
const commandsIn = (markdown) => [...markdown.matchAll(/^```sh\n(.*?)\n```$/gms)].map(([, commands]) => commands);

/** What a shell prints for these lines, given only these variables. */
async function run(commands, variables) {
  const env = { PATH: process.env.PATH, ...variables };
  return (await execa('sh', ['-eu'], { input: commands, env, extendEnv: false })).stdout;
}

test('the manifest has every action, alias, scope and limit', async ({ instance }) => {
  const manifest = await jsonOf(instance, '/agent_manifest.php');
  expect(manifest).toMatchObject({
    mode: 'user_pet',
    endpoints: { api: `${instance.url}/agent_api.php?action=`, mcp: `${instance.url}/mcp` },
    limits: {
      reads_per_hour: 60,
      requests_per_day: 10,
      builds_per_day: 3,
      open_requests: 10,
      open_build_requests: 1,
      active_agents: 3,
      body_bytes: 65_536,
    },
  });
  const described = manifest.actions.map(({ name, aliases, method, scope, input_schema: { required = [] } }) => ({
    name,
    aliases,
    method,
    scope,
    required,
  }));
  expect(new Set(described)).toEqual(new Set(ACTIONS));
  expect(manifest.aliases).toEqual(
    Object.fromEntries(ACTIONS.flatMap(({ name, aliases }) => aliases.map((alias) => [alias, name]))),
  );
  expect(new Set(manifest.scopes)).toEqual(new Set(SCOPES));
  for (const { name, input_schema, example } of manifest.actions)
    expect(new Ajv().validate(input_schema, example), name).toBe(true);
});

test('the pages are Markdown, and need no token', async ({ instance }) => {
  for (const path of PAGES) {
    const { status, headers } = await fetch(instance.url + path);
    expect([status, headers.get('content-type')]).toEqual([200, 'text/markdown; charset=utf-8']);
  }
});

test.for(['/agent_manifest.php', '/agent_context.php', '/agent_api_reference.php'])(
  '%s says what an agent can never do',
  async (path, { instance }) => {
    const text = await textOf(instance, path);
    expect(text).toMatch(/never accept terms.*delete a project.*build.*flash.*publish.*setting.*database or shell/);
    expect(text).toMatch(/token.*never be pasted into a chat/);
  },
);

test('the context page teaches MML, and sends trouble to Settings first', async ({ instance }) => {
  const text = await textOf(instance, '/agent_context.php');
  for (const words of ['User-controlled AI Agent', 'PROJECT', 'MCU', 'MODULE', 'on_when'])
    expect(text).toContain(words);
  expect(text).toMatch(/Only the person controls Settings/);
  expect(text).toMatch(
    /AI requests? fails.*missing.*first a matter for Settings, AI Settings and tab\/panel visibility/,
  );
});

test('the pairing manifest says how to pair, and names the scopes', async ({ instance }) => {
  const { status, scopes, prepare_pairing: prepare } = await jsonOf(instance, '/agent_pair_api.php?action=manifest');
  expect([status, new Set(scopes)]).toEqual(['ok', new Set(SCOPES)]);
  expect(prepare).toMatchObject({
    method: 'POST',
    url: `${instance.url}/agent_pair_api.php?action=prepare_pairing`,
    input_schema: { required: ['owner_email', 'agent_name', 'scopes'] },
  });
});

test('the quick test runs as printed, from discovery to a first draft', async ({ instance, colleague }) => {
  const page = await textOf(instance, '/agent_quick_test.php');
  expect(page).toMatch(/Ask your person first[\s\S]*prepare_pairing/);

  const [variables, printed] = [{ OWNER_EMAIL: colleague.email }, []];
  for (const commands of commandsIn(page)) {
    printed.push(await run(commands, variables));
    const [pairingToken] = /vpair_[\w-]+/.exec(printed.at(-1)) ?? [];
    if (pairingToken) variables.AGENT_TOKEN = (await colleague.api.agent.confirmPairing.mutate({ pairingToken })).token;
  }
  expect(printed[0]).toContain('"mode":"user_pet"');
  expect(printed.join().match(/"status":"error","error":\{"code":"\w+"/g)).toEqual([
    expect.stringContaining('"unauthorized"'),
  ]);
  const [{ request_id: requestId, status }] = JSON.parse(printed.at(-1)).data.items;
  expect(status).toBe(PENDING);
  expect(await colleague.api.request.get.query({ requestId })).toMatchObject({
    kind: 'draft',
    verdict: { valid: true },
  });
});

test('the reference has every action, with an example that runs', async ({ instance, api, agent, projectId }) => {
  const requestId = await askDraft(agent);
  await api.request.reject.mutate({ requestId });
  const sections = (await textOf(instance, '/agent_api_reference.php')).split(/^## /m);
  for (const { name, aliases, scope } of ACTIONS) {
    const section = sections.find((text) => text.startsWith(`${name}\n`));
    for (const word of [...aliases, scope ?? 'any scope']) expect(section).toContain(word);
    const example = commandsIn(section)[0]
      .replace(/(?<=project_id(=|":))\d+/, projectId)
      .replace(/(?<=request_id=)\d+/, requestId);
    expect(JSON.parse(await run(example, { AGENT_TOKEN: agent.token })).status, name).toBe('ok');
  }
});

test('behind a proxy, every address given out is the public one', async () => {
  const publicUrl = 'https://holdpoint.example.com';
  await using instance = await startInstance({ publicUrl });
  for (const path of [...PAGES, '/agent_manifest.php', '/agent_pair_api.php?action=manifest']) {
    const text = await textOf(instance, path);
    expect([text.includes(publicUrl), text.includes(instance.url)], path).toEqual([true, false]);
  }
  const { body } = await preparePairing(instance.url, { owner_email: 'ada@example.com' });
  expect(body.confirmation_url_absolute).toBe(`${publicUrl}/${body.confirmation_url}`);
});
