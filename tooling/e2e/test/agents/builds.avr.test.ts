import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { borrowCluster } from '@holdpoint/store/cluster';
import { codeOf, connectBehind, pairAgent, signIn } from '@holdpoint/test-kit';
import { expect } from 'vitest';
import { addUser, PASSWORD, scratch, startServer } from '../../../../apps/server/test/command.ts';
import { addProject, test, until } from './fixtures.ts';
import { BROKEN } from './protocol.ts';

const download = ({ url }, { id, file }, headers = {}) => fetch(`${url}/downloads/builds/${id}/${file}`, { headers });

async function expectImage(server, { cookie }, build) {
  const image = Buffer.from(await (await download(server, build, { cookie })).arrayBuffer());
  expect(image.toString()).toMatch(/^(:[0-9A-F]+\r?\n)+$/);
  const sha256 = createHash('sha256').update(image).digest('hex');
  expect(build).toMatchObject({ status: 'succeeded', file: 'firmware.hex', size: image.length, sha256 });
}

test('an approved build compiles its revision, and only its owner downloads it', async ({
  instance,
  other,
  owner,
  colleague,
}) => {
  const { api } = colleague;
  const [agent, projectId] = [await pairAgent(other, colleague), await addProject(colleague)];
  const requestId = await agent.ask('project.build.request', { project_id: projectId });
  await api.project.update.mutate({ projectId, revision: 1, rawMml: BROKEN });
  await api.request.approve.mutate({ requestId });

  const { status, result } = await agent.outcome(requestId);
  const { items } = await agent.read('firmware.list');
  expect([status, items]).toMatchObject(['executed', [{ id: result.build_id, project_id: projectId, revision: 1 }]]);
  const [build] = items;
  expect((await agent.read('projects.get', { project_id: projectId })).last_build).toEqual(build);
  for (const server of [instance, other]) await expectImage(server, colleague, build);

  for (const file of ['firmware.hex', 'source.zip', 'build.log']) {
    const get = (headers) => download(instance, { ...build, file }, headers);
    const answers = [
      await get({ cookie: colleague.cookie }),
      await get({ cookie: owner.cookie }),
      await get(agent.headers),
      await get(),
    ];
    expect(answers.map((answer) => answer.status)).toEqual([200, 404, 401, 401]);
    expect(answers[0].headers.get('content-disposition')).toBe(`attachment; filename="${file}"`);
  }
  expect((await download(instance, { ...build, file: 'other.bin' }, { cookie: colleague.cookie })).status).toBe(404);
  expect(await codeOf(owner.api.build.get.query({ buildId: build.id }))).toBe('NOT_FOUND');
});

/** The built command on its private cluster, with a way to look behind it. */
async function startCommand(folder) {
  const data = join(folder, 'data');
  // A killed server cannot clear its compiler's files away.
  const server = await startServer(data, { env: { TMPDIR: folder } });
  const cluster = await borrowCluster(data, { say() {} });
  const sql = connectBehind(cluster.connection);
  return { ...server, data, sql, [Symbol.asyncDispose]: () => sql.end({ timeout: 0 }).then(cluster.stop) };
}

test('an approved build runs once, though the server is killed in the middle', async () => {
  const folder = scratch();
  await using first = await startCommand(folder);
  await addUser(first.data, 'ada');
  const ada = await signIn(first.url, 'ada@example.com', PASSWORD);
  await ada.api.account.acceptTerms.mutate({});
  const agent = await pairAgent(first, ada);
  const requestId = await agent.ask('project.build.request', { project_id: await addProject(ada) });

  // However fast the compiler is, the build cannot finish before the kill.
  const blocker = await first.sql.reserve();
  await blocker`begin`;
  await blocker`lock table build_file in share mode`;
  await ada.api.request.approve.mutate({ requestId });
  await until(async () => (await first.sql`select from build where status = 'running'`).length > 0);
  first.child.kill('SIGKILL');
  await first.child;

  await using second = await startCommand(folder);
  const returned = agent.at(second);
  expect((await returned.read('requests.get', { request_id: requestId })).status).toBe('approved');
  await second.sql`update build set lease_until = now() where status = 'running'`;
  expect((await returned.outcome(requestId)).status).toBe('executed');

  const { items } = await returned.read('firmware.list');
  expect(items).toHaveLength(1);
  await expectImage(second, ada, items[0]);
  const events = await second.sql`select action from audit_event where action ~ '^(request|build)\\.' order by id`;
  expect(events.map(({ action }) => action).slice(1)).toEqual([
    ...['request.approved', 'build.queued', 'build.started'],
    ...['build.started', 'build.succeeded', 'request.executed'],
  ]);
  expect((await returned.read('context')).remaining).toMatchObject({ requests: 9, builds: 2 });
});
