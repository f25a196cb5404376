import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { json } from 'node:stream/consumers';
import { execa } from 'execa';
import { expect, vi } from 'vitest';
import { unpackInto } from './releases.ts';

export const eventually = (check, timeout = 30_000) => vi.waitFor(check, { timeout, interval: 60 });

/** Resolves once this version answers on the machine's socket. */
export const runs = (machine, version) =>
  eventually(async () => expect((await machine.status()).version).toBe(version));

/** Resolves once a daemon says that it listens. `log()` is all that it has printed. */
export async function listening(child) {
  let log = '';
  await new Promise((resolve, reject) => {
    child.all.on('data', (chunk) => {
      log += chunk;
      if (log.includes('is listening at')) resolve();
    });
    child.then(() => reject(new Error(`The daemon ended:\n${log}`)));
  });
  const stop = (signal) => {
    child.kill(signal);
    return child;
  };
  return { pid: child.pid, log: () => log, ended: () => child, stop };
}

/** A folder for an install with `--prefix`, and ways to run things there. Node is never fetched from beyond `mirror`. */
export function createMachine(mirror, name = 'mai') {
  const folder = mkdtempSync(join(tmpdir(), 'mai-'));
  const prefix = join(folder, name);
  const [launcher, socket] = [join(prefix, 'bin/mai_node'), join(prefix, 'run/vooo-mai/mai.sock')];
  const configFile = join(prefix, 'etc/vooo-mai/worker.json');
  const children = [];

  /** With no terminal, and none of the developer's settings. */
  function exec(file, args, { env, ...options } = {}) {
    const base = { PATH: `${dirname(process.execPath)}:/usr/bin:/bin`, HOME: folder, MAI_NODE_MIRROR: mirror.url };
    const defaults = { cwd: folder, extendEnv: false, reject: false, all: true, detached: true, input: '' };
    children.push(execa(file, args, { ...defaults, env: { ...base, ...env }, ...options }));
    return children.at(-1);
  }
  const run = (args, options) => exec(launcher, args, options);

  /** `preload` is code that runs in the daemon's own process before the product does. */
  function spawnDaemon({ env, preload } = {}) {
    const file = join(folder, 'preload.cjs');
    if (preload) writeFileSync(file, `delete process.env.NODE_OPTIONS;\n${preload}`);
    const NODE_OPTIONS = preload && `--require ${file}`;
    // Not detached, so that it ends with an interrupted test run.
    return run(['daemon'], { detached: false, env: { MAI_UPDATE_SECONDS: '0.1', NODE_OPTIONS, ...env } });
  }

  /** One request on the socket, as a program of the user's would make it. */
  function ask(method, path, { body, ...options } = {}) {
    return new Promise((resolve, reject) => {
      request({ socketPath: socket, method, path, agent: false, ...options }, (response) => resolve(json(response)))
        .on('error', reject)
        .end(body);
    });
  }

  return {
    folder,
    prefix,
    launcher,
    socket,
    configFile,
    exec,
    run,
    ask,
    spawnDaemon,
    config: () => JSON.parse(readFileSync(configFile, 'utf8')),
    status: () => ask('GET', '/broker/status'),
    startDaemon: (options) => listening(spawnDaemon(options)),
    /** The one line, as its owner types it. */
    install({ url }, args, options) {
      const line = 'curl -fsSL "$0/release/mai-setup.sh" | bash -s -- "$@"';
      return exec('bash', ['-o', 'pipefail', '-c', line, url, '--prefix', prefix, ...args], options);
    },
    /** What the script hands over to, for servers that have no script. */
    setUp({ url }, args = ['--board', '1'], options) {
      const copy = join(folder, 'installer');
      mkdirSync(copy, { recursive: true });
      unpackInto(copy);
      const setup = [join(copy, 'main.cjs'), 'setup', '--server', url, '--prefix', prefix];
      return exec(process.execPath, [...setup, ...args], options);
    },
    async close() {
      for (const child of children) child.kill('SIGKILL');
      await Promise.all(children);
      rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
    },
  };
}

/** Awaits a command that must work, and gives what it printed. */
export async function succeeds(command) {
  const { exitCode, all, stdout } = await command;
  expect(exitCode, all).toBe(0);
  return stdout;
}

/** Awaits a command that must fail with this code, for this reason, and with no stack trace. */
export async function fails(command, code, reason) {
  const { exitCode, all } = await command;
  expect({ exitCode, all }).toEqual({ exitCode: code, all: expect.stringMatching(reason) });
  expect(all).not.toMatch(/^\s+at /m);
}

/** As the board's owner would, from what setup printed. */
export async function approve(api, printed) {
  const [, workerId] = /as the machine (\S+)/.exec(printed);
  const [, verificationCode] = /with the code (\S+)/.exec(printed);
  await api.worker.approve.mutate({ workerId, verificationCode, kinds: ['reply', 'develop', 'deploy'] });
  return workerId;
}
