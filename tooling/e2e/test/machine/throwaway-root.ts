import { once } from 'node:events';
import { readFileSync, readlinkSync } from 'node:fs';
import { expect } from 'vitest';
import { test as base } from './fixtures.ts';
import { listening, succeeds } from './machine.ts';

export const SOCKET = '/run/vooo-mai/mai.sock';
export const CONFIG = '/etc/vooo-mai/worker.json';
export const UNIT = '/etc/systemd/system/vooo-mai.service';

/**
 * Covers all that an install may write with memory, which goes when the namespace does. An empty /run hides the machine's
 * systemd, and systemctl only writes down its arguments. /usr/local/bin/node is the only Node in the system's folders.
 */
const PREPARE = `
  set -eu
  exec 3<"$0"
  # Some builds of Node, such as conda's, bring their own libraries.
  libraries=$(mktemp -d)
  ldd "$0" | grep -o "$(dirname "$0")/[^ ]*" | xargs -r cp -L -t "$libraries"
  for folder in /opt /usr/local /run /var /home; do mount -t tmpfs -o mode=755,size=300m tmpfs $folder; done
  mkdir -p /run/layers/upper /run/layers/work /usr/local/bin /var/tmp
  mount -t overlay -o lowerdir=/etc,upperdir=/run/layers/upper,workdir=/run/layers/work overlay /etc
  cat <&3 >/usr/local/bin/node
  chmod 755 "$libraries"; mv "$libraries" /usr/local/lib; ldconfig -X
  printf '#!/bin/sh\\necho "$*" >>/run/systemctl.log\\n' >/run/layers/systemctl
  chmod 755 /usr/local/bin/node /run/layers/systemctl
  mount --bind /run/layers/systemctl /usr/bin/systemctl
  [ ! -e /usr/bin/node ] || mount --bind /dev/null /usr/bin/node
  for user in mai-member mai-outsider; do useradd --create-home $user; done
  echo ready
  exec cat`;

const accounts = () => ['/etc/passwd', '/etc/group'].map((file) => readFileSync(file, 'utf8'));

/** `root` runs shell commands in a private mount namespace, with two real users in it. */
export const test = base.extend('root', async ({ machine }, { onCleanup }) => {
  const before = accounts();
  onCleanup(() => expect(accounts()).toEqual(before));
  const env = { PATH: '/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin' };
  const unshare = ['--mount', '--propagation', 'private', 'sh', '-c', PREPARE, process.execPath];
  const holder = machine.exec('unshare', unshare, { env, input: undefined });
  const first = await Promise.race([once(holder.stdout, 'data'), holder.then(({ all }) => all)]);
  expect(String(first)).toBe('ready\n');
  const namespace = `/proc/${holder.pid}/ns/mnt`;
  expect(readlinkSync(namespace)).not.toBe(readlinkSync('/proc/self/ns/mnt'));

  const enter = (command, variables) =>
    machine.exec('nsenter', [`--mount=${namespace}`, ...command], { detached: false, env: { ...env, ...variables } });
  const sh = (line, variables) => enter(['bash', '-o', 'pipefail', '-ec', line], variables);

  return {
    sh,
    /** As a new login of that user, with their groups. */
    as: (user, line) => enter(['setpriv', '--reuid', user, '--regid', user, '--init-groups', 'bash', '-c', line]),
    /** The one line, with the variable that sudo sets. */
    install: ({ url }, args, variables) =>
      sh(`curl -fsSL ${url}/release/mai-setup.sh | setsid --wait bash -s -- ${args}`, {
        SUDO_USER: 'mai-member',
        ...variables,
      }),
    /** Starts the unit's command as systemd would: in its group, with no capabilities, and with only its folders writable. */
    async startService(wrapper = '') {
      const unit = await succeeds(sh(`cat ${UNIT}`));
      const setting = (name) => RegExp(`^${name}=(.*)$`, 'm').exec(unit)[1];
      expect(['CapabilityBoundingSet', 'ProtectSystem', 'ProtectHome'].map(setting)).toEqual(['', 'strict', 'yes']);
      const [group, runtime] = [setting('Group'), `/run/${setting('RuntimeDirectory')}`];
      const service = `
        install -d -m 755 -g ${group} ${runtime}
        for folder in ${runtime} ${setting('ReadWritePaths')}; do mount --bind $folder $folder; done
        for folder in / /etc /opt /usr/local /run /var; do mount -o remount,bind,ro $folder; done
        for folder in /home /root /tmp; do mount -t tmpfs -o ro tmpfs $folder; done
        exec setpriv --regid ${group} --clear-groups --bounding-set -all --inh-caps -all --no-new-privs \\
          ${wrapper} ${setting('ExecStart')}`;
      return listening(enter(['unshare', '--mount', 'sh', '-ec', service], { MAI_UPDATE_SECONDS: '0.1' }));
    },
  };
});
