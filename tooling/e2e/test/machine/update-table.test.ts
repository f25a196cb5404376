import { sign } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { newReleaseKey } from '@holdpoint/release';
import { expect } from 'vitest';
import { test } from './fixtures.ts';
import { eventually, runs, succeeds } from './machine.ts';
import { ARCHIVE, archiveWith, flipped, KEY, release } from './releases.ts';

const OTHER_ARCHIVE = archiveWith('main.cjs', '// Not what was signed.');
const OTHER_OS = process.platform === 'linux' ? 'darwin' : 'linux';
const OTHER_ARCH = process.arch === 'x64' ? 'arm64' : 'x64';

const changed = (change) => (version) => ({ ...release(version), ...change(release(version)) });
const signed = (manifest) => ({ manifest, signature: sign(null, Buffer.from(manifest), KEY).toString('base64') });
const flipBase64 = (text) => flipped(Buffer.from(text, 'base64')).toString('base64');

/** Each is the reason that the owner is given, and a way to make such a release. */
const BLOCKED = [
  [/signature is bad/, changed(({ signature }) => ({ signature: flipBase64(signature) }))],
  [/signature is bad/, changed(() => ({ signature: undefined }))],
  [/signature is bad/, changed(({ manifest }) => ({ manifest: `${manifest} ` }))],
  [/signature is bad/, (version) => release(version, { key: newReleaseKey() })],
  [
    /signature is bad/,
    changed(({ version, signature }) => ({ ...release(version, { archive: OTHER_ARCHIVE }), signature })),
  ],
  [/manifest is malformed/, changed(() => signed('not JSON'))],
  [/manifest is malformed/, changed(({ manifest }) => signed(manifest.replace('sha256', 'md5')))],
  [/manifest is for version 0\.9\.0/, (version) => ({ ...release('0.9.0'), version })],
  [RegExp(`manifest is for ${OTHER_OS}`), (version) => release(version, { platform: `${OTHER_OS}-${process.arch}` })],
  [
    RegExp(`manifest is for .* ${OTHER_ARCH}`),
    (version) => release(version, { platform: `${process.platform}-${OTHER_ARCH}` }),
  ],
  [/wrong checksum/, changed(() => ({ archive: flipped(ARCHIVE) }))],
  [/wrong checksum/, changed(() => ({ archive: ARCHIVE.subarray(0, 1000) }))],
  [/archive is larger/, changed(() => ({ archive: Buffer.concat([ARCHIVE, ARCHIVE]) }))],
];

const HALF = ARCHIVE.subarray(0, ARCHIVE.length >> 1);
const [OFFER, DOWNLOAD] = ['/mai/node/release', '/mai/node/archive'];
const RETRIED = {
  'a dropped connection': [OFFER, (response) => response.destroy()],
  'a 503 for the manifest': [OFFER, (response) => response.writeHead(503).end()],
  'a sign-in page of the network': [OFFER, (response) => response.end('<html>')],
  'a 502 for the archive': [DOWNLOAD, (response) => response.writeHead(502).end(ARCHIVE)],
  'a download cut off before its length': [
    DOWNLOAD,
    (response) => response.writeHead(200, { 'content-length': ARCHIVE.length }).write(HALF, () => response.destroy()),
  ],
  'a download cut off between chunks': [DOWNLOAD, (response) => response.write(HALF, () => response.destroy())],
  'a download cut off with no length stated': [
    DOWNLOAD,
    ({ socket }) => socket.end(Buffer.concat([Buffer.from('HTTP/1.0 200 OK\r\n\r\n'), HALF])),
  ],
};

/** Waits until the daemon has made one whole check of what is offered now, and gives its status. */
async function afterCheck(machine, mock) {
  const before = mock.requestsTo(OFFER).length;
  await eventually(() => expect(mock.requestsTo(OFFER).length).toBeGreaterThan(before + 1));
  return machine.status();
}

const FAST = { env: { MAI_UPDATE_SECONDS: '0.02' } };
const versionsIn = ({ prefix }) => readdirSync(join(prefix, 'opt/vooo-mai/versions')).map((name) => name.split('_')[0]);

test('a bad release is blocked for good, across restarts, and later versions are still tried', async ({
  installed,
  mock,
}) => {
  const daemon = await installed.startDaemon(FAST);
  for (const [index, [reason, make]] of BLOCKED.entries()) {
    mock.release = make(`2.${index}.0`);
    const { version, update_state } = await afterCheck(installed, mock);
    expect([version, update_state]).toEqual(['1.0.0', expect.stringContaining(`2.${index}.0 is blocked`)]);
    expect(update_state).toMatch(reason);
  }
  await daemon.stop('SIGKILL');

  await installed.startDaemon(FAST);
  const downloads = mock.requestsTo(DOWNLOAD).length;
  for (const index of BLOCKED.keys()) {
    mock.release = release(`2.${index}.0`);
    expect((await afterCheck(installed, mock)).update_state).toContain(`2.${index}.0 is blocked`);
  }
  expect([mock.requestsTo(DOWNLOAD).length, versionsIn(installed)]).toEqual([downloads, ['1.0.0']]);

  mock.release = release('3.0.0');
  await runs(installed, '3.0.0');
});

test('a failure of the network or the server is retried, and blocks nothing', async ({ installed, mock }) => {
  const working = { ...mock.routes };
  await installed.startDaemon(FAST);
  for (const [name, [path, fail]] of Object.entries(RETRIED)) {
    Object.assign(mock.routes, working, { [DOWNLOAD]: (response) => response.destroy(), [path]: fail });
    mock.release = release('2.0.0');
    expect(await afterCheck(installed, mock), name).toMatchObject({
      version: '1.0.0',
      update_state: expect.stringContaining('will be tried again'),
    });
  }
  Object.assign(mock.routes, working);
  await runs(installed, '2.0.0');
});

test('the retry comes after five minutes', async ({ installed, mock }) => {
  mock.routes[OFFER] = (response) => response.writeHead(503).end();
  const preload = `
    const timers = require('node:timers/promises'), { setTimeout } = timers;
    timers.setTimeout = (ms, ...rest) => (console.log('waits', ms), setTimeout(ms, ...rest));`;
  const daemon = await installed.startDaemon({ preload, env: { MAI_UPDATE_SECONDS: undefined } });
  await eventually(() => expect(daemon.log()).toMatch(/will be tried again.*waits 300000$/ms));
  // Setup's, and one of the daemon's.
  expect(mock.requestsTo(OFFER)).toHaveLength(2);
});

test('a version that is not newer, or not published, is ignored', async ({ installed, mock }) => {
  await installed.startDaemon(FAST);
  for (const offer of [
    release('1.0.0', { archive: OTHER_ARCHIVE }),
    release('0.9.0'),
    release('1.0.0-rc.1'),
    { ...release('2.0.0'), published: 0 },
    { ...release('2.0.0'), version: '../2.0.0' },
  ]) {
    mock.release = offer;
    expect(await afterCheck(installed, mock)).toMatchObject({ version: '1.0.0', update_state: 'up to date' });
  }
  expect(mock.requestsTo(DOWNLOAD)).toHaveLength(1);
});

test('a verified release becomes the commands and the daemon, and old ones do not pile up', async ({
  installed,
  mock,
}) => {
  const daemon = await installed.startDaemon(FAST);
  for (const version of ['1.9.0', '1.10.0']) {
    mock.release = release(version);
    await runs(installed, version);
  }
  await eventually(() => expect(versionsIn(installed).sort()).toEqual(['1.10.0', '1.9.0']));
  expect(await succeeds(installed.run(['--version']))).toBe('1.10.0');
  expect((await daemon.stop()).exitCode).toBe(0);
  await installed.startDaemon();
  expect((await installed.status()).version).toBe('1.10.0');
});
