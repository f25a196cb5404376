import { codeOf, pairAgent } from '@holdpoint/test-kit';
import { expect } from 'vitest';
import { machineWith } from '../../../../packages/firmware/test/machine.ts';
import { addProject, test, until } from '../agents/fixtures.ts';
import { finishedBuild, onBoard, standInCompiler } from './compiler.ts';

const BLINK = onBoard('uno');
const fileOf = async ({ api }, { id }, name) => (await api.build.getFile.query({ buildId: id, name })).base64;

test('the log of a running build reaches another server in whole, cleaned lines', async ({
  instance,
  other,
  owner,
  colleague,
}) => {
  const compiler = standInCompiler({
    before: `seq 30000; echo "Compiling $PWD/firmware/src/main.cpp from https://ana:secret@example.com/x"; printf 'https://ana:half'`,
  });
  const { buildId } = await owner.api.build.start.mutate({ projectId: await addProject(owner, 'Live', BLINK) });
  const logOn = ({ store }, { id }) => store.builds.findLiveLog(id, buildId);
  await until(async () => (await logOn(other, owner))?.includes('Compiling'));

  const { status, log } = await owner.api.build.get.query({ buildId });
  expect([status, await logOn(other, owner), await logOn(instance, colleague)]).toEqual(['running', log, undefined]);
  expect(log).toMatch(
    /^\[The start of the log is left out.]\n.*\nCompiling src\/main.cpp from https:\/\/example.com\S+\n$/s,
  );
  expect(log.length).toBeLessThan(66_000);
  await other.store.builds.saveLiveLog({ buildId, leaseToken: 'an earlier lease' }, 'From a server that lost it.');
  expect(await logOn(other, owner)).toBe(log);

  compiler.finish();
  await until(async () => (await owner.api.build.get.query({ buildId })).status === 'succeeded');
  expect(await instance.sql`select from live_log`).toHaveLength(0);
});

test('an unchanged revision is answered at once from its earlier build, for a person and an agent', async ({
  instance,
  owner,
}) => {
  const compiler = standInCompiler();
  const projectId = await addProject(owner, 'Again', BLINK);
  const first = await finishedBuild(owner, projectId);

  const again = await owner.api.build.get.query(await owner.api.build.start.mutate({ projectId }));
  expect(again).toMatchObject({ status: 'succeeded', reusedFrom: first.id, report: first.report, log: first.log });
  expect(await fileOf(owner, again, 'firmware.hex')).toBe(await fileOf(owner, first, 'firmware.hex'));

  const agent = await pairAgent(instance, owner);
  const requestId = await agent.ask('project.build.request', { project_id: projectId });
  await owner.api.request.approve.mutate({ requestId });
  const { status, result } = await agent.read('requests.get', { request_id: requestId });
  expect(status).toBe('executed');
  expect(await owner.api.build.get.query({ buildId: result.build_id })).toMatchObject({
    requestId,
    reusedFrom: first.id,
  });
  expect(compiler.runs()).toBe(1);

  await owner.api.project.update.mutate({ projectId, revision: 1, rawMml: BLINK.replace('500ms', '1s') });
  expect((await finishedBuild(owner, projectId)).reusedFrom).toBeNull();
  await owner.api.project.update.mutate({ projectId, revision: 2, rawMml: BLINK });
  expect(await finishedBuild(owner, projectId)).toMatchObject({ revision: 3, reusedFrom: first.id });
  expect([compiler.runs(), (await owner.api.project.get.query({ projectId })).status]).toEqual([2, 'built']);
});

test('a build that failed, or had no compiler, answers nothing', async ({ owner }) => {
  const projectId = await addProject(owner, 'Unlucky', BLINK);
  const machine = machineWith();
  expect((await finishedBuild(owner, projectId)).report.error.code).toBe('toolchain_missing');
  machine.standIn('platformio', 'exit 1');
  expect((await finishedBuild(owner, projectId)).report.error.code).toBe('compile_failed');
  standInCompiler({ machine });
  expect(await finishedBuild(owner, projectId)).toMatchObject({ status: 'succeeded', reusedFrom: null });
});

test("another person's build of the same text answers nothing, and theirs stay closed", async ({
  owner,
  colleague,
}) => {
  standInCompiler();
  const projectId = await addProject(owner, 'Mine', BLINK);
  await finishedBuild(owner, projectId);
  const reused = await finishedBuild(owner, projectId);
  expect((await finishedBuild(colleague, await addProject(colleague, 'Theirs', BLINK))).reusedFrom).toBeNull();
  expect(await codeOf(fileOf(colleague, reused, 'firmware.hex'))).toBe('NOT_FOUND');
  expect(await codeOf(colleague.api.build.start.mutate({ projectId }))).toBe('NOT_FOUND');
});

test.for([
  ['other source', 'from another generator'],
  ['no fingerprint, as version 0.1 stored it', null],
])('a build with %s still opens, and is compiled anew', async ([, fingerprint], { instance, owner }) => {
  standInCompiler();
  const projectId = await addProject(owner, 'Old', BLINK);
  const old = await finishedBuild(owner, projectId);
  await instance.sql`update build set fingerprint = ${fingerprint} where id = ${old.id}`;
  expect(await owner.api.build.get.query({ buildId: old.id })).toEqual(old);
  expect(await finishedBuild(owner, projectId)).toMatchObject({ status: 'succeeded', reusedFrom: null });
});

test('revisions are listed newest first, in pages, to their owner alone', async ({ owner, colleague }) => {
  const projectId = await addProject(owner);
  for (const revision of [1, 2])
    await owner.api.project.update.mutate({ projectId, revision, rawMml: `// ${revision}` });
  const list = ({ api }, cursor) => api.project.listRevisions.query({ projectId, limit: 2, cursor });
  expect(await list(owner)).toMatchObject({ items: [{ id: 3 }, { id: 2 }], nextCursor: 2 });
  expect(await list(owner, 2)).toMatchObject({ items: [{ id: 1, requestId: null }], nextCursor: null });
  expect(await codeOf(list(colleague))).toBe('NOT_FOUND');
});
