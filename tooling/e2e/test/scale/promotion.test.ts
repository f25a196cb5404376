import { setTimeout as sleep } from 'node:timers/promises';
import { codeOf, createBoard, startServer } from '@holdpoint/test-kit';
import { afterAll, expect, test, vi } from 'vitest';
import { holdpoint } from '../../../../apps/server/test/command.ts';
import { freePort } from '../free-port.ts';
import { makeFolder } from './daemon.ts';
import { expectHint } from './hints.ts';
import { setUp, startLoad } from './load.ts';
import { startPrimary, startStandby, urlOf } from './postgres.ts';

// One database passes from host to host, a test at a time. The servers know every host, the first primary last.
const spare = { port: await freePort() };
const [folder, original] = await Promise.all([makeFolder(), startPrimary()]);
const hosts = [original, await startStandby(original)];
const url = urlOf([spare, ...hosts.toReversed()]);
const servers = [await startServer(url), await startServer(url)];
const [first, second] = servers;
const site = await setUp(first, folder.path);
afterAll(async () => {
  for (const each of [...servers, ...hosts, folder]) await each[Symbol.asyncDispose]();
});

const sessionsOn = (host) => host.admin`select from pg_stat_activity where application_name = 'holdpoint'`;
const waitingOn = (host) => host.admin`select pid from pg_stat_activity where wait_event = 'SyncRep'`;

test('no server uses a standby, or starts on one', async () => {
  await site.board.open();
  expect(await sessionsOn(hosts[1])).toHaveLength(0);
  for (const query of ['', '?target_session_attrs=any']) {
    await expect(startServer(urlOf([hosts[1]]) + query)).rejects.toThrow(/is a standby or read-only/);
  }
});

test('a write that its synchronous standby has not confirmed is not acknowledged, nor is its retry', async () => {
  const [primary] = hosts;
  const topicId = await site.board.open();
  const message = { topicId, content: 'Only on the primary', quiet: true, idempotencyKey: 'unconfirmed' };
  const send = () => codeOf(site.owner.api.topic.post.mutate(message));
  /** As the time limit on a query does, after 30 s. */
  async function cancellingWaits(call) {
    while ((await Promise.race([call, sleep(50)])) === undefined)
      for (const { pid } of await waitingOn(primary)) await primary.admin`select pg_cancel_backend(${pid})`;
    return call;
  }

  await primary.set('synchronous_standby_names', 'absent');
  await vi.waitUntil(
    async () => (await primary.admin`select from pg_stat_replication where sync_state = 'async'`).length,
  );
  await sleep(200);
  expect(await cancellingWaits(send())).toBe('SERVICE_UNAVAILABLE');
  expect(await cancellingWaits(send())).toBe('SERVICE_UNAVAILABLE');

  await primary.makeSynchronous();
  expect(await send()).toBe('OK');
  expect(await primary.sql`select from post where content = ${message.content}`).toHaveLength(1);
});

test('with synchronous replication, a crash and a promotion under load lose nothing that was acknowledged', async () => {
  const [primary, standby] = hosts;
  await primary.makeSynchronous();
  await using load = startLoad(site);
  await load.progress();
  await primary.crash();
  await vi.waitUntil(() => load.told.retries > 0, 15_000);
  await standby.promote();
  await load.progress();
  await load.check(standby.sql);
  await expectHint(first.store, second.store);
});

test('servers leave a primary that is made read-only and stays up, and hear each other on the next', async () => {
  const primary = hosts[1];
  const standby = await startStandby(primary, spare.port);
  hosts.push(standby);
  await primary.makeSynchronous();
  await using load = startLoad(site);
  await load.progress();
  await primary.set('default_transaction_read_only', 'on');
  await vi.waitUntil(() => load.told.retries > 0, 15_000);
  await vi.waitUntil(
    async () => (await primary.admin`select from pg_stat_activity where backend_xid is not null`).length === 0,
    15_000,
  );
  await standby.promote();
  await load.progress();
  await load.check(standby.sql);
  await expectHint(first.store, second.store);
});

test('an asynchronous standby can lose the claim of a deploy, and `holdpoint hold` keeps it from going out again', async () => {
  const { board, owner } = site;
  await Promise.all(servers.splice(0).map((server) => server[Symbol.asyncDispose]()));
  await using primary = hosts.pop();
  const start = (host) => startServer(urlOf([host]), { port: Number(new URL(first.url).port) });

  servers.push(await start(primary));
  const own = await createBoard({ url: first.url, folder: folder.path }, owner, 'Lagging');
  const { topicId } = await own.developed();
  await own.approveDeploy(topicId);
  await using standby = await startStandby(primary);
  await standby.set('primary_conninfo', '');
  await vi.waitUntil(async () => (await primary.admin`select from pg_stat_replication`).length === 0, 15_000);
  await own.worker.claim({ kinds: ['deploy'] });
  const lostTopicId = await board.open();

  await servers.pop()[Symbol.asyncDispose]();
  await primary.crash();
  await standby.promote();
  expect(await standby.sql`select from task where kind = 'deploy' and status = 'queued'`).toHaveLength(1);
  const { stdout } = await holdpoint(['hold'], { env: { DATABASE_URL: urlOf([standby]) } });
  expect(stdout).toContain('Boards paused: 2. Queued deploys lapsed: 1.');

  await using _server = await start(standby);
  await owner.api.board.resume.mutate({ boardId: own.id });
  expect(await own.worker.claimAll({ kinds: ['deploy'] })).toEqual([]);
  expect(await own.status(topicId)).toBe('dev_done');
  expect(await own.open()).toBeGreaterThan(lostTopicId + 1000);
}, 120_000);
