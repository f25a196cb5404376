import { createClient } from '@holdpoint/client';
import { codeOf, pairAgent } from '@holdpoint/test-kit';
import { expect } from 'vitest';
import { addProject, quotaLeft, test } from './fixtures.ts';
import { BLINK, BROKEN, draftOfSize, FAST_BLINK, PENDING, relayCommand, SCOPES } from './protocol.ts';

const submit = async (api, text) => api.request.get.query(await api.relay.submit.mutate({ text }));
const packageOf = async (api, { id }) => (await api.relay.preparePackage.query({ agentId: id })).text;
const commandsIn = (text) =>
  [...text.matchAll(/^```json\n(\{\s+"action".*?)\n```$/gms)].map(([, json]) => JSON.parse(json));

test('a package has the rules, the MML guide and commands that work', async ({ api, agent, projectId }) => {
  const text = await packageOf(api, agent);
  expect(text).toMatch(/until they approve[\s\S]*never be pasted into a chat[\s\S]*on_when/);
  expect(text).not.toMatch(/vagent_\w|vpair_|hp_\w{20}|owner@example\.com/);

  const commands = commandsIn(text);
  expect(commands.map(({ action }) => action)).toEqual([
    'project_draft.create',
    'project.validate',
    'project.build',
    'project.update',
  ]);
  const requests = [];
  for (const command of commands) {
    if (command.payload.project_id) command.payload.project_id = projectId;
    requests.push(await submit(api, JSON.stringify(command)));
  }
  expect(requests).toMatchObject(
    ['draft', 'validate', 'build', 'update'].map((kind) => ({
      kind,
      agentId: agent.id,
      status: PENDING,
      via: 'relay',
    })),
  );
});

test('a package holds only what the scopes let the agent read and ask', async ({ owner, colleague, api, pair }) => {
  await addProject(colleague, 'Theirs');
  await api.build.start.mutate({ projectId: await addProject(owner, 'Beehive scale', `${BROKEN}// in the orchard`) });
  const SIGNS = {
    read_context: '"owner": "owner"',
    read_projects: /Beehive scale[\s\S]*in the orchard/,
    read_firmware: '"sha256"',
  };

  for (const scope of ['request_build', ...Object.keys(SIGNS)]) {
    const agent = await pair({ scopes: [scope] });
    const text = await packageOf(api, agent);
    expect(Object.keys(SIGNS).filter((sign) => text.match(SIGNS[sign]))).toEqual(scope in SIGNS ? [scope] : []);
    expect(commandsIn(text).map(({ action }) => action)).toEqual(scope in SIGNS ? [] : ['project.build']);
    expect([text.includes('Theirs'), text.includes('Beehive')]).toEqual([false, scope === 'read_projects']);
    expect(await codeOf(packageOf(colleague.api, agent))).toBe('NOT_FOUND');
    await api.agent.revoke.mutate({ agentId: agent.id });
  }
});

test('a relay-only agent has no token, and its outcomes can be copied into the chat', async ({
  colleague: { api },
}) => {
  const { agentId, token } = await api.agent.create.mutate({ name: 'Chat', scopes: SCOPES });
  expect(token).toBeNull();
  expect(await codeOf(api.agent.rotateToken.mutate({ agentId }))).toBe('CONFLICT');

  const text = relayCommand(
    agentId,
    'project_draft.create',
    { raw_mml: `<<MWOS_BEGIN::confirm>>${BLINK.trim()}<<MWOS_END>>` },
    { human_summary: 'Blink.' },
  );
  const { id: requestId, ...request } = await submit(api, text);
  expect(request).toMatchObject({ status: PENDING, summary: 'Blink.', rawMml: BLINK.trim() });
  await api.request.approve.mutate({ requestId, note: 'Now faster.' });
  const { result, chatText } = await api.request.get.query({ requestId });
  expect(JSON.parse(/```json\n(.*)\n```/s.exec(chatText)[1])).toMatchObject({
    status: 'executed',
    note: 'Now faster.',
    result: { project_id: result.projectId },
  });
});

test('a preview shows diagnostics, stores nothing and costs nothing', async ({ owner, api, agent, projectId }) => {
  const text = relayCommand(agent.id, 'project.update', { project_id: projectId, raw_mml: BROKEN });
  const { verdict, chatText, ...preview } = await api.relay.preview.mutate({ text });
  expect(preview).toMatchObject({ kind: 'update', agentName: 'Helper', rawMml: BROKEN, baseMml: BLINK });
  expect(verdict).toMatchObject({ valid: false, diagnostics: [{ severity: 'error', line: 3 }] });
  expect(chatText).toContain(JSON.stringify(verdict.diagnostics[0].message));
  expect(await quotaLeft(owner, agent)).toEqual({ reads: 60, requests: 10, builds: 3 });
  expect((await agent.read('requests.list')).items).toEqual([]);
});

test('what chats and editors do to a command gives the same request', async ({ api, agent }) => {
  const command = relayCommand(
    agent.id,
    'project_draft.create',
    { title: 'Porch', raw_mml: BLINK },
    { human_summary: 'Blink.' },
  );
  const clean = JSON.stringify(JSON.parse(command), null, 2);
  const chatty = `Sure! It uses MODULE led { pin: 13 }:\n\n\`\`\`json\n${clean}\n\`\`\`\n\nTell me "when" it is done.`;
  const curled = (text) => text.replace(/"([^"]*)"/g, '“$1”');
  const pastes = [
    clean,
    chatty,
    `\uFEFF${clean}`,
    clean.replaceAll('\n', '\r\n'),
    curled(clean),
    `${clean}\nAgain:\n${command}`,
  ];
  for (const text of [...pastes, `\uFEFF${curled(chatty).replaceAll('\n', '\r\n')}`])
    expect(await submit(api, text), text).toMatchObject({
      kind: 'draft',
      title: 'Porch',
      rawMml: BLINK,
      summary: 'Blink.',
    });
});

test('a paste that cannot be a request says why, in a preview too', async ({
  instance,
  owner,
  colleague,
  api,
  pair,
  agent,
  projectId,
}) => {
  const [revoked, reader, stranger] = [
    await pair(),
    await pair({ scopes: ['read_projects'] }),
    await pairAgent(instance, colleague),
  ];
  await api.agent.revoke.mutate({ agentId: revoked.id });
  const draft = (raw_mml, { id } = agent) => relayCommand(id, 'project_draft.create', { raw_mml });
  const cases = [
    ['I would build it with an LED.', 'BAD_REQUEST', /no command/],
    [`${draft(BLINK)}\nor\n${draft(FAST_BLINK)}`, 'BAD_REQUEST', /two different commands/],
    [draft(BLINK).slice(0, -20), 'BAD_REQUEST', /cut off/],
    [relayCommand(agent.id, 'project.flash', { project_id: projectId }), 'BAD_REQUEST', /action.*project\.build/],
    [relayCommand(agent.id, 'projects.list', {}), 'BAD_REQUEST', /action/],
    [relayCommand(undefined, 'project.build', { project_id: projectId }), 'BAD_REQUEST', /agent_client_id/],
    [draft(' '), 'BAD_REQUEST', /raw_mml/],
    [draft(draftOfSize(65_537).raw_mml), 'BAD_REQUEST', /65536 bytes/],
    [draft(BLINK, stranger), 'NOT_FOUND', /agent/],
    [draft(BLINK, revoked), 'NOT_FOUND', /agent/],
    [draft(BLINK, reader), 'FORBIDDEN', /create_project_draft/],
    [relayCommand(agent.id, 'project.build', { project_id: await addProject(colleague) }), 'NOT_FOUND', /project/],
  ];
  for (const [text, code, words] of cases) {
    for (const procedure of ['preview', 'submit'])
      await expect(api.relay[procedure].mutate({ text })).rejects.toMatchObject({
        data: { code },
        message: expect.stringMatching(words),
      });
  }
  expect(await quotaLeft(owner, agent)).toEqual({ reads: 60, requests: 10, builds: 3 });
});

test('an API key cannot submit a paste', async ({ instance, api, agent }) => {
  const { key } = await api.apiKey.create.mutate({ name: 'script' });
  const script = createClient({ url: instance.url, headers: { authorization: `Bearer ${key}` } });
  expect(await codeOf(submit(script, relayCommand(agent.id, 'project_draft.create', { raw_mml: BLINK })))).toBe(
    'FORBIDDEN',
  );
});
