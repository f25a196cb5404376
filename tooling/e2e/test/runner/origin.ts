import { mkdirSync, writeFileSync } from 'node:fs';
import { devNull } from 'node:os';
import { dirname, join } from 'node:path';
import { execa } from 'execa';

const env = { GIT_CONFIG_GLOBAL: devNull, GIT_CONFIG_NOSYSTEM: '1' };
const IDENTITY = ['-c', 'user.name=Colleague', '-c', 'user.email=colleague@example.com'];

/** A board's bare repository, as the rest of the team uses it. It starts with `file.txt` on `main`. */
export function originOf({ path, first }) {
  const clone = join(path, '../clone');
  const gitIn = async (folder, ...args) => (await execa('git', ['-C', folder, ...IDENTITY, ...args], { env })).stdout;
  const git = (...args) => gitIn(path, ...args);

  return {
    path,
    first,
    git,
    tip: (branch = 'main') => git('rev-parse', branch),
    read: (file, at = 'main') => git('show', `${at}:${file}`),
    files: async (at = 'main') => (await git('ls-tree', '-r', '--name-only', at)).split('\n'),
    /** Newest first. */
    subjects: async (at = 'main') => (await git('log', '--format=%s', at)).split('\n'),
    /** Someone else pushes one commit with these files. */
    async push(files, { subject = 'Work of a colleague', branch = 'main' } = {}) {
      await gitIn(clone, 'fetch', path, branch);
      await gitIn(clone, 'reset', '--hard', 'FETCH_HEAD');
      for (const [file, content] of Object.entries(files)) {
        mkdirSync(dirname(join(clone, file)), { recursive: true });
        writeFileSync(join(clone, file), content);
      }
      await gitIn(clone, 'add', '.');
      await gitIn(clone, 'commit', '-m', subject);
      await gitIn(clone, 'push', path, `HEAD:refs/heads/${branch}`);
      return gitIn(clone, 'rev-parse', 'HEAD');
    },
    /** Gives the repository a hook of its own, such as `post-receive`. */
    hook: (name, line) => writeFileSync(join(path, 'hooks', name), `#!/bin/sh\n${line}\n`, { mode: 0o755 }),
  };
}
