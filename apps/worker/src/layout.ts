import { join, resolve } from 'node:path';

export const GROUP = 'vooo-mai';
export const SERVICE = 'vooo-mai.service';

export type Layout = ReturnType<typeof layoutOf>;

/** Where an install keeps things: for the whole machine, or under one user's prefix. Its launcher sets MAI_PREFIX. */
export function layoutOf(prefix = process.env.MAI_PREFIX) {
  const root = prefix ? resolve(prefix) : '/';
  const home = join(root, 'opt/vooo-mai');
  return {
    prefix: prefix ? root : undefined,
    config: join(root, 'etc/vooo-mai/worker.json'),
    socket: join(root, 'run/vooo-mai/mai.sock'),
    /** A link to the launcher. */
    command: join(root, prefix ? 'bin' : 'usr/local/bin', 'mai_node'),
    launcher: join(home, 'mai_node'),
    unit: join(root, 'etc/systemd/system', SERVICE),
    home,
    /** A copy of Node, on a machine that had none. */
    node: join(home, 'node'),
    /** A copy of the private certificate authorities that setup was given. */
    authorities: join(home, 'authorities.pem'),
    versions: join(home, 'versions'),
    /** A link to the version that runs. Replacing it is the one step that switches versions. */
    current: join(home, 'current'),
    /** While an update is on trial: a link to the version before it, and a note if it has crashed. */
    fallback: join(home, 'fallback'),
    crashed: join(home, 'crashed'),
    state: join(home, 'state.json'),
  };
}
