import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import http from 'node:http';
import https from 'node:https';
import net from 'node:net';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { parseAddress } from '../src/address.ts';
import { lsRemoteCommand } from '../src/git-command.ts';
import { readTip } from '../src/read-tip.ts';
import { runGit } from '../src/run-git.ts';
import { bareRepository, certificate, gitBackend, listen, scratchFolder } from './fixtures.ts';

const TOKEN = 'hunter2';
const read = (url, more = {}, options = {}) =>
  readTip({ url, branch: 'main', token: TOKEN, allowLocal: true, ...more }, options);
const unreachable = (reason) => ({ outcome: 'unreachable', reason: expect.stringMatching(reason) });

beforeEach(() => {
  for (const name of Object.keys(process.env).filter((key) => /_proxy$/i.test(key))) vi.stubEnv(name, undefined);
});
afterEach(() => vi.unstubAllEnvs());

async function privateRepository(credentials = `x-access-token:${TOKEN}`) {
  const repository = await bareRepository();
  const port = await listen(http.createServer(gitBackend(repository, credentials)));
  return { url: `http://127.0.0.1:${port}/shop.git`, tip: { outcome: 'found', sha: repository.sha } };
}

async function urlOf(server, scheme = 'http') {
  return `${scheme}://127.0.0.1:${await listen(server)}/shop.git`;
}

test('a private repository opens to its token alone', async () => {
  const { url, tip } = await privateRepository();
  expect(await read(url)).toEqual(tip);
  expect(await read(url, { branch: 'next' })).toEqual({ outcome: 'no_branch' });
  expect(await read(url.replace('shop', 'other'))).toEqual(unreachable(/No Git repository/));
  for (const token of [null, 'wrong', 'line\r\nbreak']) {
    expect(await read(url, { token })).toEqual(unreachable(/^The host refused access;[a-z, ]+\.$/));
  }
});

test("the token's user name may come from the URL or the token", async () => {
  const { url, tip } = await privateRepository(`sam:${TOKEN}`);
  expect(await read(url.replace('//', '//sam@'))).toEqual(tip);
  expect(await read(url, { token: `sam:${TOKEN}` })).toEqual(tip);
});

test('the token is in no argument', () => {
  const address = parseAddress('https://sam@example.com/shop');
  expect(lsRemoteCommand({ address, token: TOKEN, pinned: [] }, 'refs/heads/main').args).toEqual([
    'ls-remote',
    '--heads',
    '--',
    'https://example.com/shop',
    'refs/heads/main',
  ]);
});

test("the operator's own credentials are not offered", async () => {
  const { url } = await privateRepository('operator:secret');
  const home = await scratchFolder();
  const header = `Authorization: Basic ${btoa('operator:secret')}`;
  await writeFile(join(home, '.netrc'), 'default login operator password secret\n');
  await writeFile(join(home, '.gitconfig'), `[http]\nextraHeader = ${header}\n`);
  vi.stubEnv('HOME', home);
  vi.stubEnv('GIT_CONFIG_SYSTEM', join(home, '.gitconfig'));
  vi.stubEnv('GIT_CONFIG_PARAMETERS', `'http.extraHeader=${header}'`);
  expect(await read(url, { token: null })).toEqual(unreachable(/refused access/));
});

test("HTTPS checks the certificate, and follows the operator's authority and proxy", async () => {
  const [repository, tls] = await Promise.all([bareRepository(), certificate()]);
  const url = await urlOf(https.createServer(tls, gitBackend(repository, `x-access-token:${TOKEN}`)), 'https');
  vi.stubEnv('GIT_SSL_NO_VERIFY', '1');
  expect(await read(url)).toEqual(unreachable(/certificate is not trusted/));
  vi.stubEnv('GIT_SSL_CAINFO', tls.file);
  expect(await read(url)).toEqual({ outcome: 'found', sha: repository.sha });

  const proxy = http.createServer().on('connect', (_request, socket) => socket.end('HTTP/1.1 403 Forbidden\r\n\r\n'));
  vi.stubEnv('https_proxy', `http://127.0.0.1:${await listen(proxy)}`);
  expect(await read(url)).toEqual(unreachable(/proxy/));
});

test('a redirect is reported, not followed', async () => {
  const elsewhere = vi.fn((_request, response) => response.end());
  const location = await urlOf(http.createServer(elsewhere));
  const url = await urlOf(http.createServer((_request, response) => response.writeHead(301, { location }).end()));
  expect(await read(url)).toEqual(unreachable(/redirects/));
  expect(elsewhere).not.toHaveBeenCalled();
});

test('a flood of refs is cut off', async () => {
  const refs = Array.from({ length: 5000 }, (_, n) => `${'a'.repeat(40)}\trefs/heads/${n}/refs/heads/main\n`).join('');
  const url = await urlOf(
    http.createServer((request, response) => response.end(/HEAD$/.test(request.url) ? '' : refs)),
  );
  expect(await read(url)).toEqual(unreachable(/far more/));
});

test("a member's board never connects to a local address", async () => {
  const connected = vi.fn((socket) => socket.destroy());
  const url = await urlOf(net.createServer(connected), 'https');
  expect(await read(url, { allowLocal: false })).toEqual(unreachable(/only an administrator/));
  expect(connected).not.toHaveBeenCalled();
});

test.each(['http', 'ssh'])('at the deadline, the process that holds a silent %s connection ends', async (scheme) => {
  const server = net.createServer();
  const deadline = new AbortController();
  const reading = read(await urlOf(server, scheme), {}, { signal: deadline.signal });
  const [socket] = await once(server, 'connection');
  await once(socket, 'data');
  deadline.abort();
  await new Promise((resolve) => socket.on('close', resolve));
  expect(await reading).toEqual(unreachable(/did not answer in time/));
});

test('the deadline also covers the name lookup', async () => {
  const options = { signal: AbortSignal.timeout(1), resolve: () => new Promise(() => {}) };
  expect(await read('https://slow.invalid/shop', { allowLocal: false }, options)).toEqual(unreachable(/in time/));
});

// Only Linux has a second loopback address, to which the name alone would not lead.
test.runIf(process.platform === 'linux').each(['https', 'ssh'])('%s connects to the pinned address', async (scheme) => {
  const connected = vi.fn((socket) => socket.destroy());
  const port = await listen(net.createServer(connected), '127.0.0.2');
  const route = { address: parseAddress(`${scheme}://localhost:${port}/shop`), token: null, pinned: ['127.0.0.2'] };
  await expect(runGit(lsRemoteCommand(route, 'refs/heads/main'), new AbortController().signal)).rejects.toThrow();
  expect(connected).toHaveBeenCalled();
});
