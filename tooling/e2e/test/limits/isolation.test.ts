import { PASSWORD } from '@holdpoint/test-kit';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { camelCase, goodInput, startWithEndpoints } from './endpoints.ts';
import { makeHousehold, startOutside } from './household.ts';
import { outcomeOf, send } from './send.ts';

// Who is let in at all is in packages/api/test/callers.test.ts, and what each role may do in people/roles-and-keys.test.ts.
// Here, a stranger who has one of everything, and is an administrator too, tries every endpoint on Ada's things.

const words = (text) => text.trim().split(/\s+/);
const forAgents = (text) => words(text).flatMap((name) => [`agent:${name}`, `mcp:${name}`]);

/** Each endpoint has one row. */
const TABLE = {
  /** Its input names something. For Ada's it must answer exactly as for what does not exist. */
  named: [
    ...words(`
      agent.confirmPairing agent.inspectPairing agent.revoke agent.rotateToken apiKey.revoke
      board.addMember board.checkRepository board.freeDeploySlot board.get board.listCostsByMonth board.listCostsByTopic
      board.listDeploys board.listEvents board.listMembers board.pause board.prepareRollback board.removeMember
      board.removeRepositoryToken board.rename board.resume board.setMonthlyCap board.setRepository board.setRole
      board.setSecondPerson build.get build.getFile build.list build.start
      project.get project.getRevision project.listRevisions project.update relay.preparePackage relay.preview relay.submit
      request.approve request.get request.reject
      topic.approveDeploy topic.approvePlan topic.close topic.count topic.create topic.get topic.getEvidence topic.getPost
      topic.list topic.listByStage topic.listPosts topic.markRead topic.post topic.reopen topic.search topic.stop
      webhook.add webhook.list webhook.remove webhook.test worker.approve worker.list worker.revoke worker.setKinds
      GET:/downloads/builds/:buildId/:name GET:/downloads/boards/:boardId/audit.csv
      GET:/mai/topic POST:/mai/post POST:/mai/task/lease POST:/mai/task/release`),
    ...forAgents('projects.get project.validate.request project.build.request project.update.request requests.get'),
  ],
  /** It names nothing, and must keep to the caller's own. */
  own: [
    ...words(`
      account.acceptTerms account.confirmAddress account.get account.sendConfirmation
      agent.create agent.list agent.listEvents
      ai.deleteToken ai.generate ai.getSettings ai.revealToken ai.saveProvider ai.setMode ai.testConnection
      apiKey.create apiKey.list board.create board.list flux.getBalance flux.listEntries inbox.list live.changes
      notification.getMailChoice notification.setMailChoice preferences.get preferences.update profile.update
      project.create project.list request.list GET:/downloads/my-data.json GET:/trpc/live.changes
      POST:/mai/task/claim POST:/mai/worker/status`),
    ...forAgents(`
      context ide.manifest audit.list projects.list library.list firmware.list mml.check project_draft.create requests.list`),
  ],
  /** It is the same for all, or for all administrators, and must hold nothing from a board or workspace. */
  shared: words(`
    instance.get profile.get person.list invitation.list flux.listBalances worker.getNodeArchive worker.getNodeRelease
    GET:/mai/openapi.json GET:/mai/node/archive GET:/mai/node/release GET:/release/mai-setup.sh GET:/readyz GET:/metrics GET:/*
    GET:/agent_manifest.php GET:/agent_context.php GET:/agent_quick_test.php GET:/agent_api_reference.php GET:/llms.txt`),
  /** Not tried here, for the reason given. */
  elsewhere: Object.values({
    'It ends the stranger, and so has a test of its own': ['account.delete'],
    'An administrator manages every account': words(`
      person.remove person.setAdmin flux.grant invitation.create invitation.revoke`),
    'Anyone may ask, and it is for the owner to agree': words(`
      worker.register POST:/mai/worker/register agent.preparePairing POST:/agent_pair_api.php account.requestReset account.signUp`),
    'Only the holder of a link gets anything': words(`
      invitation.accept invitation.inspect notification.unsubscribe POST:/unsubscribe
      welcome.enterAsGuest welcome.inspectMachine welcome.registerMachine`),
    'It only leads to other endpoints': words('POST:/trpc/:path POST:/agent_api.php POST:/mcp/ POST:/mai/*'),
    "It is reached through the worker's protocol": words(`
      task.claim task.post task.release task.renewLease topic.readThread worker.reportStatus`),
    "It is reached through the agents' protocols": words(`
      action.context action.ide_manifest action.audit_list action.projects_list action.projects_get action.library_list
      action.firmware_list action.mml_check action.project_draft_create action.project_validate_request
      action.project_build_request action.project_update_request action.requests_get action.requests_list`),
    "It is Better Auth's, and acts on the cookie's own session": words(`
      sign-in/email sign-in/social sign-out get-session change-password reset-password two-factor/enable two-factor/disable
      two-factor/verify-totp two-factor/verify-backup-code two-factor/generate-backup-codes`)
      .map((path) => `POST:/api/auth/${path}`)
      .concat('GET:/api/auth/callback/oidc', 'GET:/api/auth/callback/github'),
  }).flat(),
};

const MARK = 'Quokka';
const NONE = 987_654_321;
const METRICS_TOKEN = 'm'.repeat(32);
/** These change by themselves, as the server works. */
const BOOKKEEPING = /^(delivery|webhook|worker_contact|board_mark|derived_mark|audit_seal.*|hint)$/;

let outside, instance, endpoints, ada, stranger, adasRows, lastEventId;

beforeAll(async () => {
  outside = await startOutside();
  ({ instance, endpoints } = await startWithEndpoints({ metricsToken: METRICS_TOKEN }));
  ada = await makeHousehold(instance, 'ada', MARK, outside);
  adasRows = await readRows();
  stranger = await makeHousehold(instance, 'stranger', 'Numbat', outside);
  [{ lastEventId }] = await instance.sql`select max(id) as last_event_id from audit_event`;
}, 180_000);
afterAll(async () => {
  await instance[Symbol.asyncDispose]();
  outside[Symbol.dispose]();
});

async function readRows() {
  const { sql } = instance;
  const tables = await sql`select tablename as name from pg_tables where schemaname = current_schema`;
  const rows = [];
  for (const { name } of tables.filter(({ name }) => !BOOKKEEPING.test(name)))
    for (const { row } of await sql`select it::text as row from ${sql(name)} as it`) rows.push(`${name} ${row}`);
  return rows;
}

const endpointNamed = (name) => endpoints.find((endpoint) => endpoint.name === name);

/** With the household's own values, but for `instead`. */
function call(endpoint, { values, credentials }, kind, instead = {}) {
  const named = Object.entries(instead).map(([field, value]) => [field, JSON.stringify(value)]);
  const as = endpoint.name === 'GET:/metrics' ? { authorization: `Bearer ${METRICS_TOKEN}` } : credentials[kind];
  return send(instance.url, endpoint.request({ ...goodInput(endpoint, values), ...Object.fromEntries(named) }), as);
}

const idFieldsOf = ({ schema }) => Object.keys(schema.properties ?? {}).filter((field) => camelCase(field) in ada.ids);
const pick = (fields, choose) => Object.fromEntries(fields.map((field) => [field, choose(ada.ids[camelCase(field)])]));
const missing = (id) => (typeof id === 'number' ? NONE : id.replace(/\d+/g, NONE));
const withoutIds = ({ status, text }) => `${status} ${text.replace(/\w*\d\w*/g, '#')}`;

test('every endpoint has one row', () => {
  expect(Object.values(TABLE).flat().sort()).toEqual(endpoints.map(({ name }) => name).sort());
  const naming = [...TABLE.own, ...TABLE.shared].filter((name) => idFieldsOf(endpointNamed(name)).length > 0);
  expect(naming, 'These take an id, and so belong under `named`.').toEqual([]);
});

test.for(TABLE.named)("%s treats Ada's as missing", async (name) => {
  const endpoint = endpointNamed(name);
  const fields = idFieldsOf(endpoint);
  expect(fields).not.toEqual([]);
  // All of them hers; and each alone, beside the stranger's own.
  for (const swapped of [fields, ...(fields.length > 1 ? fields.map((field) => [field]) : [])]) {
    for (const kind of swapped === fields ? endpoint.callers : endpoint.callers.slice(0, 1)) {
      const forNothing = await call(endpoint, stranger, kind, pick(swapped, missing));
      const forAdas = await call(
        endpoint,
        stranger,
        kind,
        pick(swapped, (id) => id),
      );
      expect(withoutIds(forAdas), `${kind}, with her ${swapped}`).toBe(withoutIds(forNothing));
      expect(forAdas.text).not.toContain(MARK);
      // Or the input never got as far as the question of whose it is.
      if (swapped === fields)
        expect(outcomeOf(forAdas)).not.toMatch(/BAD_REQUEST|invalid_|UNAUTHORIZED|unauthorized|^5|40[01]/);
    }
  }
});

test.for([...TABLE.own, ...TABLE.shared])("%s shows nothing of Ada's", async (name) => {
  const endpoint = endpointNamed(name);
  for (const kind of [...endpoint.callers, 'nobody']) {
    const answer = await call(endpoint, stranger, kind);
    expect(answer.text, kind).not.toContain(MARK);
    expect(outcomeOf(answer), kind).not.toMatch(kind === 'nobody' ? /^5/ : /BAD_REQUEST|invalid_request|^5/);
  }
});

test("a search of all one's boards finds one's own", async () => {
  const textFor = async (household) => (await call(endpointNamed('topic.search'), household, 'session')).text;
  expect(await textFor(ada)).toContain(MARK);
  expect((await textFor(stranger)).match(/Quokka|Numbat/g)).toSatisfy((marks) => marks.every((mark) => mark !== MARK));
});

test('the stranger deletes their own account', async () => {
  expect(outcomeOf(await call(endpointNamed('account.delete'), stranger, 'session', { password: PASSWORD }))).toBe(
    'ok',
  );
});

test('after all that, nothing of hers has changed', async () => {
  const now = new Set(await readRows());
  expect(adasRows.filter((row) => !now.has(row))).toEqual([]);
  const events = await instance.sql`
    select action from audit_event
    where id > ${lastEventId} and (board_id = ${ada.board.id} or owner_id = ${ada.person.id})`;
  expect([...events]).toEqual([]);
});

test('and she gets, by the very same calls, what the stranger did not', async () => {
  for (const endpoint of TABLE.named.map(endpointNamed).filter(({ reads }) => reads)) {
    const answer = await call(
      endpoint,
      ada,
      endpoint.callers[0],
      pick(idFieldsOf(endpoint), (id) => id),
    );
    expect.soft(outcomeOf(answer), endpoint.name).toBe('ok');
  }
});

test("whoever reads a session's token in the database cannot use it", async () => {
  const [{ token }] = await instance.sql`select token from session where user_id = ${ada.person.id}`;
  const [name, signed] = ada.person.cookie.split('=');
  expect(signed).toContain(token);
  const borrowed = stranger.person.cookie.slice(stranger.person.cookie.lastIndexOf('.'));
  for (const as of [
    { cookie: `${name}=${token}` },
    { cookie: `${name}=${token}${borrowed}` },
    { authorization: `Bearer ${token}` },
  ])
    expect((await send(instance.url, { path: '/trpc/account.get' }, as)).status).toBe(401);
});
