import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join, resolve } from 'node:path';
import { execa } from 'execa';
import { expect, onTestFinished, vi } from 'vitest';

export const ROOT = resolve(import.meta.dirname, '../../../..');

export const eventually = (check) => vi.waitFor(check, { timeout: 40_000, interval: 50 });

/** A computer of the test's own: its home, temporary folder and first folder on the PATH lie in `folder`. */
export function newComputer() {
  // Not under TMPDIR, which may be too long for a socket.
  const folder = mkdtempSync(join(realpathSync('/tmp'), 'hp-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  const [home, tmp, bin] = ['home', 'tmp', 'bin'].map((name) => join(folder, name));
  for (const path of [home, tmp, bin]) mkdirSync(path);
  const env = { HOME: home, TMPDIR: tmp, PATH: [bin, dirname(process.execPath), process.env.PATH].join(delimiter) };

  function holdpoint(args, options = {}) {
    const child = execa(process.execPath, [join(ROOT, 'apps/server/dist/main.js'), ...args], {
      cwd: home,
      ...options,
      env: { ...env, ...options.env },
      extendEnv: false,
      all: true,
      reject: false,
    });
    let output = '';
    child.all.on('data', (chunk) => (output += chunk));
    onTestFinished(async ({ task }) => {
      child.kill();
      await child;
      if (task.result?.state === 'fail') console.error(output);
    });
    return {
      child,
      output: () => output,
      /** The pattern's first group, or else all of it, once it is printed. */
      prints: (pattern) =>
        eventually(() => {
          expect(output).toMatch(pattern);
          return pattern.exec(output).slice(0, 2).at(-1);
        }),
      stop(signal = 'SIGINT') {
        child.kill(signal);
        return child;
      },
    };
  }

  return {
    folder,
    home,
    tmp,
    holdpoint,
    addProgram(name, script) {
      writeFileSync(join(bin, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
      return join(bin, name);
    },
    async git(cwd, ...args) {
      const identity = ['-c', 'user.name=Ada', '-c', 'user.email=ada@example.com'];
      return (await execa('git', [...identity, ...args], { cwd, env, extendEnv: false })).stdout;
    },
  };
}

/** Those that are alive, each with `pid`, `parent` and `command`. */
async function listProcesses() {
  const { stdout } = await execa('ps', ['-A', '-ww', '-o', 'pid=,ppid=,stat=,args=']);
  const rows = [...stdout.matchAll(/^ *(\d+) +(\d+) +[^Z ]\S* +(.*)$/gm)];
  return rows.map(([, pid, parent, command]) => ({ pid: Number(pid), parent: Number(parent), command }));
}

export async function descendantsOf({ child }) {
  const all = await listProcesses();
  const below = (pid) => all.filter(({ parent }) => parent === pid).flatMap((found) => [found, ...below(found.pid)]);
  return below(child.pid);
}

export function expectAllToEnd(processes) {
  return eventually(async () => {
    const alive = await listProcesses();
    expect(alive.filter(({ pid }) => processes.some((earlier) => earlier.pid === pid))).toEqual([]);
  });
}
