import { execFileSync } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { parse } from 'smol-toml';
import { test as base, vi } from 'vitest';
import which from 'which';
import { KNOWN_AGENTS } from '../src/runner/agent/known-agents.ts';
import { RunnerConfig } from '../src/runner/config/schema.ts';
import { init } from '../src/runner/init/init.ts';

const GIT = which.sync('git');
const INHERITED = [
  'MAI_SOCKET',
  'XDG_CONFIG_HOME',
  'XDG_STATE_HOME',
  'RUSTUP_HOME',
  'PYENV_ROOT',
  'RBENV_ROOT',
  'JAVA_HOME',
];

export function write(path, text = '', mode = 0o644) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text, { mode });
}

/** Makes this process that of a user with an empty home folder, an install in it, and only Git on the PATH. */
function enter(home) {
  const [bin, prefix, calls] = ['bin', 'mai', 'calls'].map((name) => join(home, name));
  mkdirSync(bin);
  symlinkSync(GIT, join(bin, 'git'));
  write(join(prefix, 'opt/vooo-mai/mai_node'));
  for (const name of [...INHERITED, ...KNOWN_AGENTS.flatMap(({ variables }) => variables)]) vi.stubEnv(name, undefined);
  for (const [name, value] of Object.entries({ HOME: home, PATH: bin, MAI_PREFIX: prefix })) vi.stubEnv(name, value);
  process.chdir(home);
  const configFile = join(prefix, 'etc/runner.toml');
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});

  return {
    home,
    prefix,
    configFile,
    config: () => RunnerConfig.parse(parse(readFileSync(configFile, 'utf8'))),
    /** Puts a stand-in on the PATH, which notes how it is called and then runs `script`. */
    install: (name, script = '') =>
      write(join(bin, name), `#!/bin/sh\necho "${name} $*" >>'${calls}'\n${script}`, 0o755),
    calls: () => (existsSync(calls) ? readFileSync(calls, 'utf8').trim().split('\n') : []),
    /** Gives what it printed. */
    async init(options = {}) {
      log.mockClear();
      await init({ yes: true, ...options });
      return log.mock.calls.join('\n');
    },
    /** A new repository with these files committed. */
    repository(files) {
      const folder = mkdtempSync(join(home, 'project-'));
      for (const [name, text] of Object.entries(files)) write(join(folder, name), text);
      const git = (...args) =>
        execFileSync(GIT, ['-C', folder, '-c', 'user.name=T', '-c', 'user.email=t@t.test', ...args]);
      git('init', '--quiet', '--initial-branch=main');
      git('add', '.');
      git('commit', '--quiet', '--allow-empty', '--message=Start');
      return folder;
    },
  };
}

// biome-ignore lint/correctness/noEmptyPattern: Vitest reads what a fixture needs from this pattern.
export const test = base.extend('user', ({}, { onCleanup }) => {
  const [home, cwd] = [realpathSync(mkdtempSync(join(tmpdir(), 'user-'))), process.cwd()];
  onCleanup(() => {
    process.chdir(cwd);
    vi.unstubAllEnvs();
    vi.restoreAllMocks();
    rmSync(home, { recursive: true });
  });
  return enter(home);
});
