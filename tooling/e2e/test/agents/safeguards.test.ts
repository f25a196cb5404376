import { once } from 'node:events';
import { request } from 'node:http';
import { createProject, finishBuild, reportOfNothing, requestOwnBuild, takeBuild } from '@holdpoint/domain';
import { openStore } from '@holdpoint/store';
import { createDatabase } from '@holdpoint/test-kit';
import { expect, vi } from 'vitest';
import { addProject, test, until } from './fixtures.ts';
import { BLINK, FAST_BLINK } from './protocol.ts';

test('an update that was written against an older revision is refused at once', async ({ api, agent, projectId }) => {
  await api.project.update.mutate({ projectId, revision: 1, rawMml: FAST_BLINK });
  const update = (revision) =>
    agent.post('project.update.request', { project_id: projectId, revision, raw_mml: BLINK });
  expect((await update(1)).body.error).toEqual({
    code: 'invalid_request',
    message: expect.stringContaining('at revision 2'),
  });
  expect((await update(2)).code).toBe('ok');
});

test('diagnostics quote nothing of a project to an agent that may not read it', async ({ owner, api, pair }) => {
  const agent = await pair({ scopes: ['request_validate'] });
  const payload = { project_id: await addProject(owner, 'Lock', `${BLINK}\nMODULE private_lock { pin: 2 }`) };
  const preview = await api.relay.preview.mutate({
    text: JSON.stringify({ action: 'project.validate', agent_client_id: agent.id, payload }),
  });
  const requestId = await agent.ask('project.validate.request', payload);
  await api.request.approve.mutate({ requestId });
  const [outcome, page] = [await agent.outcome(requestId), await api.request.get.query({ requestId })];

  expect(JSON.stringify(page.result)).toContain('private_lock');
  expect(outcome.result).toMatchObject({
    valid: false,
    diagnostics: [{ severity: 'error', line: expect.any(Number) }],
  });
  expect(JSON.stringify([outcome, preview.chatText, page.chatText])).not.toContain('private_lock');
});

test('a token that is rotated while its body is on the way stores nothing', async ({ instance, api, agent }) => {
  const lookup = vi.spyOn(instance.store.agents, 'find');
  const slow = request(`${instance.url}/agent_api.php?action=project_draft.create`, {
    method: 'POST',
    headers: agent.headers,
  });
  slow.write('{');
  await until(() => lookup.mock.settledResults[0]?.value);
  await api.agent.rotateToken.mutate({ agentId: agent.id });
  const [response] = await once(slow.end(JSON.stringify({ raw_mml: BLINK }).slice(1)), 'response');
  expect(response.resume().statusCode).toBe(401);
});

test("one owner's queue of builds does not keep another waiting", async () => {
  await using database = await createDatabase();
  const store = await openStore(database.connection, console);
  await database.sql`insert into person (username, email, email_verified, is_admin) select n, n, true, false from generate_series(1, 2) as n`;
  for (const id of [1, 1, 1, 2]) {
    const by = { kind: 'person', id, name: 'Owner', via: 'session' };
    const projectId = await store.workspaces.change(id, createProject({ by, title: 'Blink', rawMml: BLINK }));
    await store.workspaces.change(id, requestOwnBuild({ by, projectId, revision: 1, fingerprint: null }));
  }
  const served = [];
  for (let next = await store.builds.findNext(); next; next = await store.builds.findNext()) {
    const lease = await store.workspaces.change(next.ownerId, takeBuild(next.id));
    await store.workspaces.change(
      next.ownerId,
      finishBuild(lease, reportOfNothing({ code: 'build_error', message: '' }), []),
    );
    served.push(next.ownerId);
  }
  await store.close();
  expect(served).toEqual([1, 2, 1, 1]);
});
