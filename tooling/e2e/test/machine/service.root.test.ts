import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { approve, eventually, succeeds } from './machine.ts';
import { publish } from './releases.ts';
import { test, UNIT } from './throwaway-root.ts';

const statusOf = async (root) => JSON.parse(await succeeds(root.as('mai-member', 'mai_node status --json')));

/** The system calls that a filter such as `@system-service @pkey` allows, as this systemd defines its groups. */
async function allowedBy(root, filter) {
  const groups = (await succeeds(root.sh('systemd-analyze syscall-filter'))).split(/^(?=@)/m);
  const members = (name) => groups.find((group) => group.startsWith(`${name}\n`)).match(/(?<=^ +)[@\w-]+$/gm);
  const expand = (name) => (name.startsWith('@') ? members(name).flatMap(expand) : [name]);
  return filter.split(' ').flatMap(expand);
}

test('the unit passes systemd-analyze verify, and systemd rates its exposure low', async ({ root, server, board }) => {
  await succeeds(root.install(server, `--board ${board.id}`));
  const { exitCode, all } = await root.sh(`systemd-analyze verify --man=no ${UNIT}`);
  expect([exitCode, all]).toEqual([0, '']);
  // The threshold is in tenths, on a scale up to 10.
  await succeeds(root.sh(`systemd-analyze security --offline=true --threshold=25 ${UNIT}`));
});

test('confined as its unit says, the daemon serves and updates, with no system call off the filter', async ({
  root,
  server,
  board,
  api,
}) => {
  await approve(api, await succeeds(root.install(server, `--board ${board.id}`)));
  const trace = '/run/vooo-mai/trace';
  const daemon = await root.startService(`strace -D -f -qq -s 0 -o ${trace}`);
  expect(readFileSync(`/proc/${daemon.pid}/status`, 'utf8')).toMatch(/^CapPrm:\s0+$.*^NoNewPrivs:\s1$/ms);

  await publish(server, '2.0.0');
  await eventually(() => expect(daemon.log()).toContain('switched to 2.0.0'));
  expect(await statusOf(root)).toMatchObject({ version: '2.0.0', state: 'approved' });
  expect(await succeeds(root.as('mai-member', 'mai_node task claim; mai_node --version'))).toMatch(/"ok".*\n2\.0\.0/);
  expect((await daemon.stop()).exitCode).toBe(0);

  const [unit, calls] = await Promise.all([UNIT, trace].map((file) => succeeds(root.sh(`cat ${file}`))));
  const setting = (name) => RegExp(`^${name}=(.*)$`, 'm').exec(unit)[1];
  const allowed = await allowedBy(root, setting('SystemCallFilter'));
  const made = [...new Set(calls.match(/(?<=^\d+ +)\w+(?=\()/gm))];
  expect(made).toEqual(expect.arrayContaining(['execve', 'fsync', 'connect']));
  expect(made.filter((name) => !allowed.includes(name))).toEqual([]);
  const families = [...new Set(calls.match(/(?<= socket\()\w+/g))];
  expect(setting('RestrictAddressFamilies').split(' ')).toEqual(expect.arrayContaining(families));
});

test('on a full disk an update is retried, not blocked, and the daemon still starts and serves', async ({
  root,
  server,
  board,
  api,
}) => {
  await succeeds(root.sh('mount -t tmpfs -o mode=755,size=4m tmpfs /opt'));
  await approve(api, await succeeds(root.install(server, `--board ${board.id}`)));
  // There is room for a part of the release.
  await succeeds(root.sh('! cat /dev/zero >/opt/filler; truncate -s -100K /opt/filler'));
  await publish(server, '2.0.0');
  const daemon = await root.startService();
  await eventually(() => expect(daemon.log()).toMatch(/2\.0\.0 failed, and will be tried again: ENOSPC/));
  expect(await statusOf(root)).toMatchObject({ version: '1.0.0', state: 'approved' });

  await succeeds(root.sh('rm /opt/filler'));
  await eventually(() => expect(daemon.log()).toContain('switched to 2.0.0'));
});
