import { join } from 'node:path';
import { reserveFlux } from '@holdpoint/domain';
import {
  accepted,
  atOnce,
  codeOf,
  createDatabase,
  DEPLOYED,
  outcome,
  pairAgent,
  seedPosts,
  signIn,
  startInstance,
  startServer,
  TestWorker,
} from '@holdpoint/test-kit';
import { expect, test } from 'vitest';
import { machineWith } from '../../../../packages/firmware/test/machine.ts';
import { addProject, until } from '../agents/fixtures.ts';
import { startReceiver } from '../notifications/receiver.ts';
import { standInCompiler } from '../projects/compiler.ts';
import { expectWhole } from './expect-whole.ts';
import { backUpTo, restoreInto, SECRET, tablesOf } from './restoring.ts';
import { fillInstance } from './sample-instance.ts';

async function startOriginal() {
  const instance = await startInstance({ secret: SECRET });
  const owner = await instance.addPerson('owner', { admin: true });
  return Object.assign(instance, { owner, file: join(instance.folder, 'backup') });
}

test('a backup taken under load is of one moment, and restores to an instance that works', async () => {
  await using original = await startOriginal();
  const { owner, file } = original;
  // With no compiler, a build ends at once, and still has its sources as files.
  machineWith('git', 'cp', 'rm', 'mkdir');
  const known = await fillInstance(original, owner);
  const busy = await original.addBoard(owner, 'Busy');
  await seedPosts(original.sql, (await busy.planned()).topicId, 2000);

  const answered = [];
  let isLoading = true;
  const load = atOnce(3, async () => {
    while (isLoading) {
      await busy.open();
      for (const task of await busy.worker.claimAll()) {
        answered.push(accepted(await busy.worker.post(task, { done: 1 })).post_id);
      }
    }
  });
  await until(() => answered.length >= 3);
  await original.store.audit.seal();
  const before = [...answered];
  // The snapshot is taken by now, and no table has been copied: what is answered here must not be in the backup.
  let during;
  async function secretFor() {
    during = await busy.open('Opened during the backup');
    return SECRET;
  }
  await backUpTo(file, original.database, { secretFor }).finally(() => (isLoading = false));
  await load;

  await using database = await createDatabase();
  const { sql } = database;
  const { secret } = await restoreInto(database, file);
  expect(await sql`select from post where id = any(${before})`).toHaveLength(before.length);
  expect(await sql`select from topic where id = ${during}`).toHaveLength(0);
  expect(
    await sql`select id from topic where last_post_id <> (select max(id) from post where topic_id = topic.id)`,
  ).toEqual([]);
  expect(await sql`select id from topic order by id`).toEqual(
    await sql`select topic_id as id from audit_event where action = 'topic.opened' order by topic_id`,
  );

  await using server = await startServer(database.connection, { secret });
  const { api } = await expectWhole({ ...server, sql, secret }, known);
  const { id } = await api.topic.create.mutate({ boardId: busy.id, title: 'After the restore', content: 'Hello.' });
  expect(id).toBeGreaterThan(during + 100_000);
  await server.store.audit.seal();
  expect((await server.store.audit.verify()).breaks).toEqual([]);
});

test('nothing that was approved or under way goes on by itself', async () => {
  await using original = await startOriginal();
  const { owner, file } = original;
  const board = await original.addBoard(owner);
  const deploy = await board.deploying();
  const queued = await board.developed();
  await board.approveDeploy(queued.topicId);
  const develop = await board.developing();

  const receiver = await startReceiver(() => {});
  const webhook = { boardId: board.id, name: 'Chat', format: 'json', url: receiver.url, kinds: ['plan'] };
  await owner.api.webhook.add.mutate(webhook);
  await board.planned();
  await receiver.received(1);
  await owner.api.flux.grant.mutate({ personId: owner.id, credits: 10 });
  const by = { kind: 'person', id: owner.id, name: 'owner', via: 'session' };
  await original.store.flux.change(owner.id, reserveFlux({ by, least: 1, most: 10, seconds: 600 }));
  const compiler = standInCompiler({ before: 'true' });
  const agent = await pairAgent(original, owner);
  const requestId = await agent.ask('project.build.request', { project_id: await addProject(owner) });
  await owner.api.request.approve.mutate({ requestId });
  await until(() => compiler.runs() === 1);

  await backUpTo(file, original.database);
  compiler.finish();
  receiver.close();
  await using database = await createDatabase();
  const { sql } = database;
  const held = { boardsPaused: 1, deploysLapsed: 1, claimsEnded: 2, buildsFailed: 1, deliveriesSkipped: 1 };
  // A server that starts when all is loaded has to wait for the commit.
  let starting;
  async function startMeanwhile() {
    starting = startServer(database.connection, { secret: SECRET });
    await until(
      async () =>
        (await sql`select from pg_stat_activity where datname = current_database() and wait_event = 'advisory'`).count,
    );
    expect(await tablesOf(database)).toEqual([]);
  }
  expect(await restoreInto(database, file, { prepareSecret: async () => startMeanwhile })).toMatchObject(held);
  await using server = await starting;

  const events = await sql`select action, detail from audit_event where id > 1000000 order by id limit 8`;
  expect(events[0].detail).toMatchObject(held);
  expect(events.map(({ action }) => action)).toEqual([
    'instance.restored',
    'board.paused',
    'topic.expired',
    'topic.lapsed',
    'topic.expired',
    'build.failed',
    'request.failed',
    'flux.released',
  ]);
  expect(await sql`select status from delivery`).toEqual([{ status: 'skipped' }]);
  expect(await sql`select balance, reserved from flux_account`).toEqual([{ balance: 10, reserved: 0 }]);

  const { api } = await signIn(server.url, owner.email);
  const worker = new TestWorker(server.url, board.worker.id, board.worker.secret);
  const statusOf = async (topicId) => (await api.topic.get.query({ topicId })).status;
  expect(await agent.at(server).outcome(requestId)).toMatchObject({ status: 'failed' });
  expect([await statusOf(deploy.topic_id), await statusOf(queued.topicId)]).toEqual(['deploy_failed', 'dev_done']);
  expect(outcome(await worker.lease(develop))).toBe('claim_lost');
  expect((await worker.requestClaim()).tasks ?? []).toEqual([]);

  await api.board.resume.mutate({ boardId: board.id });
  expect(await worker.claimAll({ kinds: ['deploy'] })).toEqual([]);
  expect(await worker.claim({ kinds: ['develop'] })).toMatchObject({ id: develop.id, attempt: 1 });
  // The machine that was deploying can still say how that ended, which frees the slot.
  expect(await sql`select id from task where holds_slot`).toEqual([{ id: deploy.id }]);
  await worker.post(deploy, DEPLOYED);
  expect(await sql`select live_task_id from board`).toEqual([{ liveTaskId: deploy.id }]);
  expect(await codeOf(api.board.freeDeploySlot.mutate({ boardId: board.id }))).toBe('CONFLICT');
});
