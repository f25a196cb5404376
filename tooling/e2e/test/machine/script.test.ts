import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { createServer } from 'node:tls';
import { expect } from 'vitest';
import { test } from './fixtures.ts';
import { fails, succeeds } from './machine.ts';
import { ARCHIVE, flipped } from './releases.ts';

const scriptOf = async ({ url }) => (await fetch(`${url}/release/mai-setup.sh`)).text();
const machinesOf = async (api, board) => (await api.worker.list.query({ boardId: board.id })).items;

/** The install line on a terminal, where each answer is typed after its question. */
function installOnTerminal(machine, server, answers) {
  const line = `curl -fsSL ${server.url}/release/mai-setup.sh | bash -s -- --prefix ${machine.prefix}`;
  const child = machine.exec('script', ['-qec', line, '/dev/null'], { input: undefined });
  child.stdout.on('data', (text) => /Board ID[ a-z]*: $/.test(text) && child.stdin.write(`${answers.shift()}\r`));
  return child;
}

test('setup asks for the board ID twice on the terminal', async ({ machine, server, board, api }) => {
  const printed = await succeeds(installOnTerminal(machine, server, [board.id, ` #${board.id} `]));
  expect(printed).toMatch(/Board ID: .*Board ID again: .*with the code/s);
  expect(await machinesOf(api, board)).toContainEqual(
    expect.objectContaining({ id: machine.config().worker_id, status: 'pending' }),
  );
});

test('two different board IDs, or no terminal to ask on, install nothing', async ({ machine, server, board, api }) => {
  await fails(installOnTerminal(machine, server, [board.id, board.id + 1]), 2, /differ/);
  await fails(machine.install(server, []), 2, /no terminal.*--board N/);
  expect(existsSync(machine.prefix)).toBe(false);
  expect(await machinesOf(api, board)).toHaveLength(1);
});

test('a download that was cut off runs nothing', async ({ machine, server }) => {
  const script = (await scriptOf(server)).trimEnd();
  const traced = (text) => machine.exec('bash', ['-xs', '--', '--prefix', machine.prefix, '--help'], { input: text });
  const isCut = (at) => script[at] === '\n' || script[at - 1] === '}' || at % 97 === 0 || at > script.length - 10;
  for (let at = 0; at < script.length; at++) {
    if (isCut(at)) expect((await traced(script.slice(0, at))).all, `cut at ${at}`).not.toMatch(/^\+/m);
  }
  expect((await traced(script)).all).toMatch(/^\+ set -euo.*Usage: mai_node setup/ms);
  expect(existsSync(machine.prefix)).toBe(false);
});

test('a tampered archive is not run, and leaves nothing behind', async ({ machine, server, board }) => {
  await server.sql`update node_release set archive = ${flipped(ARCHIVE)}`;
  const install = machine.install(server, ['--board', `${board.id}`], { env: { TMPDIR: machine.folder } });
  await fails(install, 1, /wrong checksum/).finally(() => server.sql`delete from node_release`);
  expect(readdirSync(machine.folder)).toEqual([]);
});

test('over HTTPS, a private authority is trusted only where it is named', async ({ machine, server, board }) => {
  const [key, cert] = ['key.pem', 'cert.pem'].map((name) => join(machine.folder, name));
  const subject = ['-subj', '/CN=Test', '-addext', 'subjectAltName=IP:127.0.0.1'];
  const request = ['req', '-x509', '-newkey', 'rsa:2048', '-nodes', '-keyout', key, '-out', cert, ...subject];
  await succeeds(machine.exec('openssl', request));
  const proxy = createServer({ key: readFileSync(key), cert: readFileSync(cert) }, (outer) => {
    const inner = connect(new URL(behind.url).port, '127.0.0.1').on('error', () => outer.destroy());
    outer
      .on('error', () => inner.destroy())
      .pipe(inner)
      .pipe(outer);
  });
  await once(proxy.listen(0, '127.0.0.1').unref(), 'listening');
  const url = `https://127.0.0.1:${proxy.address().port}`;
  await using behind = await server.addServer({ publicUrl: url });
  const args = ['--board', `${board.id}`];

  await fails(machine.setUp({ url }, args), 3, /certificate.*NODE_EXTRA_CA_CERTS/);
  // Named as people do, from the folder that they are in, and in a file that does not last.
  await succeeds(machine.install({ url }, args, { env: { CURL_CA_BUNDLE: cert, NODE_EXTRA_CA_CERTS: 'cert.pem' } }));
  writeFileSync(cert, '');
  mkdirSync(join(machine.folder, 'other'));
  await succeeds(machine.run(['setup'], { cwd: join(machine.folder, 'other') }));
  await machine.startDaemon();
  expect(await machine.status()).toMatchObject({ state: 'pending', server_url: url });
  proxy.close();
});
