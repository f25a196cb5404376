import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'smol-toml';

/** The runner of a machine. `defaults` are the tables that a config gets unless it has its own. */
export function runnerOn(machine, defaults = {}) {
  const configFile = join(machine.prefix, 'etc/runner.toml');
  let [child, log] = [undefined, ''];

  function configure(config = {}) {
    writeFileSync(`${configFile}.new`, stringify({ ...defaults, ...config }), { mode: 0o600 });
    renameSync(`${configFile}.new`, configFile);
  }

  /** Resolves once it waits for tasks. With no config, the one in place stays. */
  async function start(config, { env, args = [] } = {}) {
    if (config) configure(config);
    const [started, from] = [machine.run(['run', ...args], { env }), log.length];
    child = started;
    await new Promise((resolve, reject) => {
      started.all.on('data', (chunk) => {
        log += chunk;
        if (log.includes('is waiting for tasks', from)) resolve();
      });
      started.then(({ all }) => reject(new Error(`The runner ended:\n${all}`)));
    });
  }

  return {
    configFile,
    state: join(machine.prefix, 'var/runner'),
    configure,
    start,
    pid: () => child.pid,
    /** All that it has printed, across restarts. */
    log: () => log,
    /** Signals the runner's own process alone, and resolves once that has ended. */
    async stop(signal = 'SIGTERM') {
      if (!child || child.exitCode !== null || child.signalCode) return child?.exitCode;
      const ended = new Promise((resolve) => child.once('exit', resolve));
      child.kill(signal);
      return ended;
    },
  };
}
