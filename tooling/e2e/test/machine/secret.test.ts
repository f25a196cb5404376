import { createHash } from 'node:crypto';
import { lstatSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect } from 'vitest';
import { test } from './fixtures.ts';
import { eventually, runs, succeeds } from './machine.ts';
import { sendJson } from './mock-server.ts';
import { archiveWith, release } from './releases.ts';

const refusalWith = (text) => ({ _res: 'err', code: text, message: `You sent ${text}` });

/** Ways in which a server, or a proxy before it, might quote the secret that it was sent. */
const ECHOES = {
  'an answer': (response, secret) => sendJson(response, { _res: 'ok', echo: secret, again: secret }),
  'a refusal': (response, secret) => sendJson(response, refusalWith(secret)),
  'a compressed answer': (response, secret) =>
    response.writeHead(200, { 'content-encoding': 'gzip' }).end(gzipSync(JSON.stringify(refusalWith(secret)))),
  'a page that is not JSON': (response, secret) => response.end(`${secret} is unknown`),
  'an error page': (response, secret) => response.writeHead(500, secret, { 'x-echo': secret }).end(secret),
  'a redirect': (response, secret) => response.writeHead(307, { location: `/${secret}` }).end(),
  'something that is not HTTP': (response, secret) => response.socket.end(secret),
};

test('the secret shows in no output or log, even when the server echoes it', async ({ installed, mock }) => {
  const { secret } = installed.config();
  const daemon = await installed.startDaemon();
  const shown = [];
  for (const echo of Object.values(ECHOES)) {
    for (const path of ['/mai/topic', '/mai/worker/status', '/mai/node/release']) {
      mock.routes[path] = (response) => echo(response, secret);
    }
    const checks = mock.requestsTo('/mai/node/release').length;
    const commands = [['topic', 'get', '1'], ['status', '--json'], ['doctor']].map((args) => installed.run(args));
    shown.push(...(await Promise.all(commands)).map(({ all }) => all));
    const curl = ['-si', '--unix-socket', installed.socket, 'http://localhost/mai/topic?topic_id=1'];
    shown.push(await succeeds(installed.exec('curl', curl)));
    await eventually(() => expect(mock.requestsTo('/mai/node/release').length).toBeGreaterThan(checks + 1));
  }
  const everything = [...shown, daemon.log(), ...mock.requests.map(({ url, body }) => url + body)].join('\n');
  expect(everything).toContain('[secret]');
  // Error messages quote only the start of a text.
  expect(everything).not.toContain(secret.slice(0, 10));
});

test('the secret is in no argument list, no environment and no file but worker.json', async ({ machine, mock }) => {
  const printed = await succeeds(machine.setUp(mock));
  const { secret } = machine.config();
  const [{ body }] = mock.requestsTo('/mai/worker/register');
  expect(JSON.parse(body).secret_sha256).toBe(createHash('sha256').update(secret).digest('hex'));

  // An update is the one time that the daemon starts a process. This version writes down how each of them stands.
  const record = join(machine.folder, 'processes.json');
  const spy = `require('node:fs').appendFileSync('${record}', JSON.stringify([process.argv, process.env]))`;
  mock.release = release('2.0.0', { archive: archiveWith('resident.cjs', spy) });
  const daemon = await machine.startDaemon();
  await runs(machine, '2.0.0');
  const listed = await succeeds(machine.exec('ps', ['eww', '-p', `${daemon.pid}`]));
  expect(listed).toContain('MAI_UPDATE_SECONDS');
  expect(readFileSync(record, 'utf8')).toContain('--try-out');
  await daemon.stop();

  expect([printed, body, listed, daemon.log()].join()).not.toContain(secret);
  const files = readdirSync(machine.folder, { recursive: true }).map((name) => join(machine.folder, name));
  const holders = files.filter((file) => lstatSync(file).isFile() && readFileSync(file).includes(secret));
  expect(holders).toEqual([machine.configFile]);
});

test('neither setup nor an update follows a redirect', async ({ installed, mock, elsewhere }) => {
  const redirect = (response, { url }) => response.writeHead(307, { location: elsewhere.url + url }).end();
  mock.routes['/mai/worker/register'] = redirect;
  expect((await installed.setUp(mock, ['--board', '1', '--register-again'])).exitCode).toBe(3);

  mock.release = release('2.0.0');
  mock.routes['/mai/node/archive'] = redirect;
  const daemon = await installed.startDaemon();
  await eventually(() => expect(daemon.log()).toMatch(/update to 2\.0\.0 failed/));
  mock.routes['/mai/node/release'] = redirect;
  await eventually(() => expect(daemon.log()).toMatch(/check for updates failed/));
  expect(elsewhere.requests).toEqual([]);
});
