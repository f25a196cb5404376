import { once } from 'node:events';
import { mkdir, writeFile } from 'node:fs/promises';
import { request } from 'node:https';
import { join } from 'node:path';
import { LIMITS } from '@holdpoint/domain';
import { atOnce, codeOf, createDatabase, signIn, startServer, tally } from '@holdpoint/test-kit';
import { afterAll, expect, test, vi } from 'vitest';
import { freePort } from '../free-port.ts';
import { startBalancer } from './balancer.ts';
import { makeFolder } from './daemon.ts';
import { setUp, startLoad } from './load.ts';

// The certificate is self-signed, and Node 20's fetch takes no other authority.
vi.stubEnv('NODE_TLS_REJECT_UNAUTHORIZED', '0');

const [port, ...ports] = [await freePort(), await freePort(), await freePort()];
const url = `https://127.0.0.1:${port}`;
const [database, folder] = await Promise.all([createDatabase(), makeFolder()]);

/** Each has a script that the other lacks, as two versions do. */
async function start(index) {
  const webDir = join(folder.path, `web-${index}`);
  await mkdir(join(webDir, 'assets'), { recursive: true });
  await writeFile(join(webDir, 'assets', `${index}.js`), `// ${index}`);
  return startServer(database.connection, { port: ports[index], publicUrl: url, webDir });
}
const servers = [await start(0), await start(1)];
const balancer = await startBalancer(port, ports);
afterAll(async () => {
  for (const each of [balancer, ...servers, database, folder]) await each[Symbol.asyncDispose]();
});
const site = await setUp({ url, setupUrl: servers[0].setupUrl }, folder.path);
const { owner, board } = site;

const holderOf = (channel) =>
  vi.waitUntil(() => servers.find(({ store }) => store.feed.watched.includes(channel)), 15_000);
const otherThan = (server) => servers.find((other) => other !== server);

/** Opens a topic on that very server. */
async function openOn(server) {
  const response = await fetch(`${server.url}/trpc/topic.create`, {
    method: 'POST',
    headers: { cookie: owner.cookie, origin: url, 'content-type': 'application/json' },
    body: JSON.stringify({ boardId: board.id, title: 'Elsewhere', content: 'Hello.' }),
  });
  return (await response.json()).result.data.id;
}

test('a change goes from request to deploy with its calls spread over both servers', async () => {
  const { topicId } = await board.deployed();
  expect(await board.status(topicId)).toBe('deployed');
});

test('a long poll on one server is answered by a topic on the other', async () => {
  const claim = board.worker.claimAll({ wait: 50 });
  const topicId = await openOn(otherThan(await holderOf(`work:${board.id}`)));
  expect(await claim).toMatchObject([{ topic_id: topicId }]);
});

test('an event stream on one server tells of a topic on the other, and ends with a sign-out there', async () => {
  const { cookie } = await signIn(url, owner.email);
  const response = await fetch(`${url}/trpc/live.changes`, { headers: { cookie } });
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  async function readUntil(words) {
    for (let text = ''; !text.includes(words); ) {
      const { value, done } = await reader.read();
      if (done) throw new Error(`The stream ended before ${words}: ${text}`);
      text += value;
    }
  }
  await readUntil('resync');
  const other = otherThan(await holderOf(`person:${owner.id}`));
  await readUntil(`"topicIds":[${await openOn(other)}]`);

  const headers = { cookie, origin: url, 'content-type': 'application/json' };
  await fetch(`${other.url}/api/auth/sign-out`, { method: 'POST', headers, body: '{}' });
  await readUntil('Your session has ended');
});

test("sign-ins are limited across servers by the client's own address, whatever it says that is", async () => {
  async function guess(localAddress, claimed) {
    const headers = { origin: url, 'content-type': 'application/json', 'x-forwarded-for': claimed };
    const sent = request(`${url}/api/auth/sign-in/email`, { method: 'POST', headers, localAddress, agent: false });
    // No address, so that no password is hashed.
    const [response] = await once(sent.end('{}'), 'response');
    return response.resume().statusCode;
  }
  const statuses = [];
  for (let index = 0; index < 7; index++) statuses.push(await guess('127.0.0.2', `198.18.0.${index}`));
  expect(statuses).toEqual([400, 400, 400, 400, 400, 429, 429]);
  expect(await guess('127.0.0.3', '127.0.0.2')).toBe(400);
});

test('the largest post passes, and a body over the limit is refused as too large', async () => {
  const topicId = await board.open();
  // JSON spells each of these with six bytes.
  const post = (length) => owner.api.topic.post.mutate({ topicId, content: '\x01'.repeat(length), quiet: true });
  expect(await codeOf(post(LIMITS.contentBytes))).toBe('OK');
  const response = await fetch(`${url}/trpc/topic.post`, {
    method: 'POST',
    headers: { cookie: owner.cookie, origin: url, 'content-type': 'application/json' },
    body: ' '.repeat(LIMITS.bodyBytes + 1),
  });
  expect(response.status).toBe(413);
});

test('a script is found on whichever server has it, and plain HTTP is sent to HTTPS', async () => {
  const statusOf = async (name) => (await fetch(`${url}/assets/${name}.js`)).status;
  expect(tally(await atOnce(8, (index) => statusOf(index >> 2)))).toEqual({ 200: 8 });
  expect(await statusOf('none')).toBe(404);
  const { headers } = await fetch(`${balancer.plainUrl}/topics/1`, { redirect: 'manual' });
  expect(headers.get('location')).toBe('https://holdpoint.example.com/topics/1');
});

test('a rolling restart under load fails no call that is retried, and doubles nothing', async () => {
  await using load = startLoad(site);
  for (const index of [0, 1, 0, 1]) {
    await load.progress();
    await servers[index][Symbol.asyncDispose]();
    await load.progress();
    servers[index] = await start(index);
  }
  await load.check(database.sql);
});
