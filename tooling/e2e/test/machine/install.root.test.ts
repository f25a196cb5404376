import { expect } from 'vitest';
import { approve, fails, succeeds } from './machine.ts';
import { CONFIG, SOCKET, test, UNIT } from './throwaway-root.ts';

const LISTING =
  'find /etc /opt /usr/local /run /home -path /run/layers -prune -o ! -name "*-" -print | sort; cat /etc/group';

test('a member of vooo-mai can use the socket but not read the secret, and another user can do neither', async ({
  root,
  server,
  board,
  api,
}) => {
  const printed = await succeeds(
    root.sh(`umask 077; curl -fsSL ${server.url}/release/mai-setup.sh | bash -s -- --board ${board.id}`, {
      SUDO_USER: 'mai-member',
    }),
  );
  expect(printed).toMatch(/Approve this machine.*Log in again as mai-member/s);
  await root.startService();
  await approve(api, printed);

  const modes = await succeeds(root.sh(`stat -L -c '%U:%G %a' ${CONFIG} ${SOCKET} /usr/local/bin/mai_node ${UNIT}`));
  expect(modes.split('\n')).toEqual(['root:root 600', 'root:vooo-mai 660', 'root:root 755', 'root:root 644']);
  const changeable = 'find /opt/vooo-mai /etc/vooo-mai /run/vooo-mai ! -type l ! -type s -writable 2>/dev/null';
  expect((await root.as('mai-member', changeable)).stdout).toBe('');

  expect(await succeeds(root.as('mai-member', 'mai_node task claim'))).toBe('{"_res":"ok","tasks":[]}');
  await succeeds(root.as('mai-member', 'mai_node doctor'));
  await fails(root.as('mai-outsider', 'mai_node task claim'), 3, /not in the group vooo-mai.*log in again/);
  await fails(root.as('mai-outsider', 'mai_node doctor'), 3, /FAIL .*not in the group vooo-mai/);
  for (const user of ['mai-member', 'mai-outsider']) {
    await fails(root.as(user, `cat ${CONFIG}`), 1, /Permission denied/);
  }
  await fails(root.as('mai-member', 'mai_node setup'), 2, /with sudo/);
  await fails(root.as('mai-member', 'mai_node uninstall'), 2, /with sudo/);
  await fails(root.as('mai-member', 'mai_node daemon'), 1, /already listening/);
});

test('--allow-user wins over who ran sudo, running it twice is harmless, and uninstall undoes it', async ({
  root,
  server,
  board,
}) => {
  const before = await succeeds(root.sh(LISTING));
  const members = () => succeeds(root.sh('getent group vooo-mai | cut -d: -f4'));
  await succeeds(root.install(server, `--board ${board.id} --allow-user mai-outsider`));
  expect(await members()).toBe('mai-outsider');
  const config = await succeeds(root.sh(`cat ${CONFIG}`));
  const daemon = await root.startService();

  await succeeds(root.install(server, ''));
  expect([await members(), await succeeds(root.sh(`cat ${CONFIG}`))]).toEqual(['mai-outsider,mai-member', config]);

  await succeeds(root.sh('mai_node uninstall'));
  expect((await daemon.ended()).exitCode).toBe(0);
  expect(await succeeds(root.sh(LISTING))).toBe(before);
});

test('what the install line refuses changes nothing', async ({ root, server, board }) => {
  // A name that is not loopback's, for this test's own server.
  await succeeds(root.sh('echo "127.0.0.1 localhost holdpoint.test" >/etc/hosts'));
  const plain = { url: server.url.replace('127.0.0.1', 'holdpoint.test') };
  const before = await succeeds(root.sh(LISTING));
  const args = `--board ${board.id}`;

  await fails(root.install(plain, args), 1, /plain HTTP/);
  await fails(root.install(server, `${args} --server ${plain.url}`), 1, /plain HTTP/);
  await fails(root.install(server, `${args} --allow-user nobody-here`), 2, /no user named nobody-here/);
  await fails(root.install(server, `${args} --prefix "$UNSET"`), 2, /--prefix.*empty/);
  await fails(root.as('mai-member', `curl -fsS ${server.url}/release/mai-setup.sh | bash`), 1, /with sudo/);
  expect(await succeeds(root.sh(LISTING))).toBe(before);
});

test('a daemon whose address was edited to plain HTTP does not start', async ({ root, server, board }) => {
  await succeeds(root.install(server, `--board ${board.id}`));
  await succeeds(root.sh('echo "127.0.0.1 localhost holdpoint.test" >/etc/hosts'));
  await succeeds(root.sh(`sed -i s/127.0.0.1/holdpoint.test/ ${CONFIG}`));
  await fails(root.sh('mai_node daemon'), 1, /plain HTTP/);
});

test('where systemd runs, the service is enabled and started, and restarted only for a change', async ({
  root,
  server,
  board,
}) => {
  const calls = async (command) => {
    await succeeds(command);
    return (await succeeds(root.sh('cat /run/systemctl.log; rm /run/systemctl.log'))).split('\n');
  };
  await succeeds(root.sh('mkdir -p /run/systemd/system'));
  const install = () => calls(root.install(server, `--board ${board.id}`));
  expect(await install()).toEqual(['daemon-reload', 'enable vooo-mai.service', 'restart vooo-mai.service']);
  expect(await install()).toEqual(['daemon-reload', 'enable vooo-mai.service', 'start vooo-mai.service']);
  expect(await calls(root.sh('mai_node uninstall'))).toEqual(['disable --now vooo-mai.service', 'daemon-reload']);
});

test('root never runs anything from a folder that a user can change', async ({ root, server, board }) => {
  const install = () => root.sh(`curl -fsSL ${server.url}/release/mai-setup.sh | bash -s -- --board ${board.id}`);
  await succeeds(root.sh('mkdir /opt/vooo-mai; chown mai-member /opt/vooo-mai'));
  await fails(install(), 1, /Someone other than root can change \/opt/);

  await succeeds(root.sh('chown root /opt/vooo-mai'));
  await succeeds(install());
  expect(await succeeds(root.sh(`grep ^ExecStart ${UNIT}`))).toBe('ExecStart=/opt/vooo-mai/mai_node daemon');
});
