import { createClient } from '@holdpoint/client';
import { codeOf, outcome, PASSWORD, pairAgent, requestSignIn } from '@holdpoint/test-kit';
import { test } from '@holdpoint/test-kit/fixtures';
import { expect } from 'vitest';
import { personTables } from '../../../../packages/store/src/person/data/person-tables.ts';
import { addProject, askDraft } from '../agents/fixtures.ts';
import { startReceiver } from '../notifications/receiver.ts';
import { finishedBuild, onBoard, standInCompiler } from '../projects/compiler.ts';

const download = ({ url }, headers) => fetch(`${url}/downloads/my-data.json`, { headers });

/** The tables in which a text stands anywhere. */
async function tablesWith({ sql }, text) {
  const tables = await sql`select tablename as name from pg_tables where schemaname = 'public' order by 1`;
  const holds = ({ name }) => sql`select from ${sql(name)} as row where strpos(row::text, ${text}) > 0`;
  const hits = await Promise.all(tables.map(holds));
  return tables.filter((_, index) => hits[index].length > 0).map(({ name }) => name);
}

/** Someone with a bit of everything. What is theirs alone says "private-NAME". */
async function livedIn(instance, owner, name) {
  await owner.api.invitation.create.mutate({ email: `${name}@example.com` });
  const person = await instance.addPerson(name, { admin: true });
  const { api } = person;
  const [mark, receiver] = [`private-${name}`, await startReceiver()];
  const [board, alone] = await Promise.all([instance.addBoard(person), instance.addBoard(person)]);
  const boardId = board.id;
  await api.board.addMember.mutate({ boardId, email: owner.email, role: 'member' });
  const { topicId, commitSha } = await board.deployed(`A topic of ${name}`);
  await owner.api.topic.post.mutate({ topicId, content: 'Said by the owner', quiet: true });
  await api.topic.markRead.mutate({ topicId, postId: (await board.topic(topicId)).lastPostId });
  const webhook = await api.webhook.add.mutate({ boardId, name: 'Chat', format: 'json', url: `${receiver.url}/hook` });

  await api.profile.update.mutate({ headline: mark, collaboration: 'open', skills: [], description: '' });
  await api.preferences.update.mutate({ theme: 'dark' });
  await api.ai.saveProvider.mutate({
    provider: 'openai-compatible',
    model: mark,
    baseUrl: receiver.url,
    token: 'sk-token',
  });
  await owner.api.flux.grant.mutate({ personId: person.id, credits: 5, note: mark });
  await api.invitation.create.mutate({ email: `friend-of-${name}@example.org` });
  const { key } = await api.apiKey.create.mutate({ name: 'Script' });
  const agent = await pairAgent(instance, person);
  await api.request.approve.mutate({ requestId: await askDraft(agent, { title: mark }) });
  await askDraft(agent, { title: `${mark}, pending` });
  const projectId = await addProject(person, mark, onBoard('uno'));
  standInCompiler();
  const build = await finishedBuild(person, projectId);
  await finishedBuild(person, projectId);
  return { ...person, mark, board, alone, topicId, commitSha, agent, key, build, webhook };
}

test('export and deletion know every column that refers to a person', async ({ instance: { sql } }) => {
  const tables = personTables(sql, { id: 0, email: null });
  const erased = Object.keys(tables).filter((table) => !tables[table].stays);
  const referring = await sql`
    select relname || '.' || attname as name from pg_class join pg_attribute on attrelid = pg_class.oid
    where relkind = 'r' and relnamespace = 'public'::regnamespace and (
      attname ~ '(person|user|owner|author|member|actor|approver)_ids?$|_by$|email$|^(actor|approval)$'
      or exists (
        select from pg_constraint
        where conrelid = attrelid and attnum = any(conkey) and confrelid::regclass::text = any(${['person', ...erased]})
      )
    )`;
  const known = Object.entries(tables).flatMap(([table, { refers }]) => refers.map((column) => `${table}.${column}`));
  const unknown = referring.map(({ name }) => name).filter((name) => !known.includes(name));
  expect(referring.length).toBeGreaterThan(40);
  expect(unknown, 'Add these to packages/store/src/person/data/person-tables.ts').toEqual([]);
});

test("an export holds what is the person's, nothing of others' and no secret", async ({ instance, owner }) => {
  const ada = await livedIn(instance, owner, 'ada');
  await addProject(owner, 'private-owner');
  await instance.sql`
    insert into post (board_id, topic_id, author_type, person_id, kind, content, quiet, can_approve, created_at)
    select ${ada.board.id}, ${ada.topicId}, 'user', ${ada.id}, 'message', 'Line "' || n, true, false, now() from generate_series(1, 120) as n`;
  const response = await download(instance, { cookie: ada.cookie });
  const text = await response.text();
  const data = JSON.parse(text);

  expect(response.headers.get('transfer-encoding')).toBe('chunked');
  expect(data).toMatchObject({
    account: [{ username: 'ada', email: ada.email }],
    profile: [{ headline: ada.mark }],
    aiSettings: [{ model: ada.mark }],
    projects: [{ title: ada.mark }, { title: ada.mark }],
    revisions: [{}, { rawMml: onBoard('uno') }],
    requests: [{ status: 'executed' }, {}],
    topics: [{ title: 'A topic of ada' }],
    approvals: [
      { kind: 'develop' },
      { approval: { commitSha: ada.commitSha }, text: expect.stringContaining('ada approved') },
    ],
    events: expect.arrayContaining([
      expect.objectContaining({ action: 'topic.deploy_approved', by: 'you' }),
      expect.objectContaining({ action: 'flux.granted', by: 'person' }),
      expect.objectContaining({ action: 'person.exported', by: 'you' }),
    ]),
  });
  expect(Object.keys(data).filter((name) => data[name].length === 0)).toEqual(['mailChoices']);
  expect([data.posts.length, new Set(data.posts.map(({ id }) => id)).size]).toEqual([121, 121]);
  const { base64 } = await ada.api.build.getFile.query({ buildId: ada.build.id, name: 'firmware.hex' });
  expect(data.buildFiles).toContainEqual({ buildId: ada.build.id, name: 'firmware.hex', base64 });

  const stored = await instance.sql`
    select token as secret from session union select password from account union select token_sha256 from api_key
    union select token_sha256 from agent union select token_sha256 from invitation union select sealed_token from ai_settings
    union select sealed_url from webhook union select sealed_secret from webhook union select claim_token from task`;
  const secrets = [
    ...stored.flatMap(({ secret }) => secret ?? []),
    ada.key,
    ada.agent.token,
    ada.webhook.secret,
    'sk-token',
  ];
  const others = [owner.email, 'private-owner', 'Said by the owner', 'friend-of-ada', '1. Change the file.'];
  expect([...secrets, ...others].filter((one) => text.includes(one))).toEqual([]);

  const refusals = [{}, { authorization: `Bearer ${ada.key}` }, ada.agent.headers];
  const statuses = await Promise.all(refusals.map(async (headers) => (await download(instance, headers)).status));
  expect(statuses).toEqual([401, 403, 401]);
});

test("deletion erases what is theirs alone, and leaves the team's record and a whole chain", async ({
  instance,
  owner,
}) => {
  const { sql, store } = instance;
  const ben = await livedIn(instance, owner, 'ben');
  const projectId = await addProject(owner);
  const heads = [(await store.audit.seal()).head];
  await sql`
    insert into audit_event (action, actor, detail) values ('invitation.created', '{"kind": "operator"}', ${sql.json({ email: ben.email })})`;

  expect(await codeOf(ben.api.account.delete.mutate({ password: 'not the pass phrase' }))).toBe('BAD_REQUEST');
  const script = createClient({ url: instance.url, apiKey: ben.key });
  expect(await codeOf(script.account.delete.mutate({ password: PASSWORD }))).toBe('FORBIDDEN');
  expect(await tablesWith(instance, ben.mark)).toEqual(['ai_settings', 'flux_entry', 'profile', 'project', 'request']);
  await ben.api.account.delete.mutate({ password: PASSWORD });

  expect([await tablesWith(instance, ben.mark), await tablesWith(instance, `"${ben.email}`)]).toEqual([[], []]);
  expect(await tablesWith(instance, `,${ben.email}`)).toEqual([]);
  const left = [];
  for (const [table, { theirs }] of Object.entries(personTables(sql, ben)))
    if ((await sql`select from ${sql(table)} where ${theirs}`).length > 0) left.push(table);
  expect(left).toEqual(['person', 'webhook', 'topic', 'post', 'task', 'audit_event']);
  await expect(sql`insert into mail_choice values (${ben.id}, '{}')`).rejects.toThrow('mail_choice_of_kept_person');

  expect([await codeOf(ben.api.account.get.query()), await codeOf(script.account.get.query())]).toEqual([
    'UNAUTHORIZED',
    'UNAUTHORIZED',
  ]);
  expect((await ben.agent.get('projects.list')).status).toBe(401);
  expect((await requestSignIn(instance.url, ben.email)).status).toBe(401);
  expect(outcome(await ben.alone.worker.requestClaim())).toBe('unauthorized_or_pending');
  expect(outcome(await ben.board.worker.requestClaim())).toBe('ok');

  const on = { boardId: ben.board.id };
  expect(await owner.api.project.get.query({ projectId })).toMatchObject({ id: projectId });
  expect(await owner.api.topic.get.query({ topicId: ben.topicId })).toMatchObject({ authorName: 'ben' });
  expect((await owner.api.webhook.list.query(on)).items).toMatchObject([{ isOff: true }]);
  const { items } = await owner.api.board.listEvents.query({ ...on, group: 'decisions' });
  expect(items[0]).toMatchObject({ actor: { name: 'ben' }, detail: { commitSha: ben.commitSha } });
  await store.audit.seal();
  expect(await store.audit.verify({ heads })).toMatchObject({ breaks: [], unsealed: { events: 0 } });
});

test('deleting a removed person spares whoever has their address now', async ({ instance, api }) => {
  const { sql, store } = instance;
  const email = 'cy@example.com';
  await api.invitation.create.mutate({ email });
  const cy = await instance.addPerson('cy');
  await addProject(cy, 'private-cy');
  await api.person.remove.mutate({ personId: cy.id });
  const { url } = await api.invitation.create.mutate({ email });
  await api.invitation.accept.mutate({ token: new URL(url).hash.slice(1), username: 'cy2', password: PASSWORD });
  await store.audit.seal();

  await store.personalData.delete({ kind: 'operator' }, cy.id);
  expect(await tablesWith(instance, 'private-cy')).toEqual([]);
  const events = await sql`select action from audit_event where detail ->> 'email' = ${email} order by id`;
  expect(events).toEqual([{ action: 'invitation.created' }, { action: 'person.added' }]);
  expect((await store.audit.verify()).breaks).toEqual([]);
  await expect(store.personalData.delete({ kind: 'operator' }, cy.id)).rejects.toThrow('deleted already');
});

test('the last administrator stays, and the password cannot be guessed at length', async ({ instance, owner, api }) => {
  await instance.sql`update person set is_admin = false where id <> ${owner.id}`;
  await expect(api.account.delete.mutate({ password: PASSWORD })).rejects.toThrow('needs an administrator');
  await instance.sql`update attempt set whole_at = now() + interval '1 hour'`;
  expect(await codeOf(api.account.delete.mutate({ password: 'a guess' }))).toBe('TOO_MANY_REQUESTS');
});
