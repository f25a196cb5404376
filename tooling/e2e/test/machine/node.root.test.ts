import { createHash } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { fails, succeeds } from './machine.ts';
import { flipped, PLATFORM, pack, unpackInto } from './releases.ts';
import { test } from './throwaway-root.ts';

const BUILD = `node-v24.0.0-${PLATFORM}`;

/** Has the mirror offer a build of Node. To keep it small, it only starts the real one, which leaves the PATH. */
async function offerNode({ root, machine, mirror }, tamper = (archive) => archive) {
  await succeeds(root.sh('mv /usr/local/bin/node /usr/local/real-node'));
  const folder = join(machine.folder, 'mirror');
  mkdirSync(join(folder, BUILD, 'bin'), { recursive: true });
  writeFileSync(join(folder, BUILD, 'bin/node'), '#!/bin/sh\nexec /usr/local/real-node "$@"\n');
  const archive = pack(folder);
  const sum = createHash('sha256').update(archive).digest('hex');
  const sums = `${'0'.repeat(64)}  ${BUILD}.tar.xz\n${sum}  ${BUILD}.tar.gz\n`;
  mirror.routes['/latest-v24.x/SHASUMS256.txt'] = (response) => response.end(sums);
  mirror.routes[`/latest-v24.x/${BUILD}.tar.gz`] = (response) => response.end(tamper(archive));
}

test('with no usable Node, the script fetches one and keeps it', async ({ root, machine, mirror, server, board }) => {
  await offerNode({ root, machine, mirror });
  const tooOld = `#!/bin/sh\nexec /usr/local/real-node -e 'Object.defineProperty(process.versions, "node", { value: "20.18.3" });'"$2"`;
  await succeeds(root.sh('echo "$NODE" >/usr/local/bin/node; chmod 755 /usr/local/bin/node', { NODE: tooOld }));
  await succeeds(root.install(server, `--board ${board.id}`));
  expect(mirror.requests).toHaveLength(2);

  await succeeds(root.sh('rm /usr/local/real-node'));
  await succeeds(root.install(server, ''));
  expect(mirror.requests).toHaveLength(2);
  await root.startService();
  expect(await succeeds(root.as('mai-member', 'mai_node status'))).toMatch(/State +pending/);
});

test('a Node with the wrong checksum is not run', async ({ root, machine, mirror, server, board }) => {
  await offerNode({ root, machine, mirror }, flipped);
  await fails(root.install(server, `--board ${board.id}`), 1, /Node has the wrong checksum/);
  expect(await succeeds(root.sh('ls -A /opt'))).toBe('');
});

test('a Node that a user could change is never run as root', async ({ root, machine, mirror, server, board }) => {
  await offerNode({ root, machine, mirror }, flipped);
  const places = {
    '/opt/owned': 'chown mai-member /opt/owned/node',
    '/opt/writable': 'chmod g+w /opt/writable/node',
    '/opt/open/bin': 'chmod o+w /opt/open',
    '/home/mai-member/bin': 'true',
    // Safe, but hidden from the service.
    '/home/tools': 'true',
    '/opt/linked': 'ln -sf /opt/owned/node /opt/linked/node',
  };
  for (const [folder, loosen] of Object.entries(places)) {
    const plant = `mkdir -p ${folder}; printf '#!/bin/sh\\ntouch /run/was-run' >${folder}/node; chmod 755 ${folder}/node`;
    await succeeds(root.sh(`${plant}; ${loosen}`));
    const PATH = `${folder}:/usr/sbin:/usr/bin:/sbin:/bin`;
    await fails(root.install(server, `--board ${board.id}`, { PATH }), 1, /gets the official build/);
    await succeeds(root.sh('test ! -e /run/was-run'));
  }
});

test('setup without the script refuses a Node that is unsafe, or that the service could not run', async ({
  root,
  machine,
  mock,
}) => {
  unpackInto(machine.folder);
  const setUpWith = (node) => root.sh(`${node} ${machine.folder}/main.cjs setup --server ${mock.url} --board 1`);
  await succeeds(root.sh('chown mai-member /usr/local/bin'));
  await fails(setUpWith('node'), 1, /other than root can change \/usr\/local\/bin,/);
  await succeeds(root.sh('chown root /usr/local/bin; chmod 700 /usr/local/bin'));
  await fails(setUpWith('node'), 1, /cannot reach \/usr\/local\/bin/);
  await succeeds(root.sh('mkdir /home/tools; cp /usr/local/bin/node /home/tools'));
  await fails(setUpWith('/home/tools/node'), 1, /cannot reach \/home/);
  expect(mock.requests).toEqual([]);
});
