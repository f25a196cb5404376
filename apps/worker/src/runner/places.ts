import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { socketPath } from '../broker/ask.ts';
import { layoutOf } from '../layout.ts';

export type Places = ReturnType<typeof placesOf>;

/** Where the runner keeps things: in the user's XDG folders, or under the install's prefix. */
export function placesOf(configFile?: string) {
  const layout = layoutOf();
  const xdg = (variable: string, fallback: string) =>
    join(process.env[variable] || join(homedir(), fallback), 'vooo-mai');
  const [config, state] = layout.prefix
    ? [join(layout.prefix, 'etc/runner.toml'), join(layout.prefix, 'var/runner')]
    : [join(xdg('XDG_CONFIG_HOME', '.config'), 'runner.toml'), xdg('XDG_STATE_HOME', '.local/state')];
  return {
    layout,
    socket: resolve(socketPath()),
    config: resolve(configFile ?? config),
    state,
    /** The clones that agents may read, and their checkouts. */
    clones: join(state, 'clones'),
    work: join(state, 'work'),
    /** The clones that no agent sees, their checkouts, and a mark for each deploy that was ever started. */
    deploys: join(state, 'deploys'),
    caches: join(state, 'caches'),
    outbox: join(state, 'outbox'),
    logs: join(state, 'logs'),
  };
}
