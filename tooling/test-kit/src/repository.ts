import { randomUUID } from 'node:crypto';
import { mkdtemp, rename, writeFile } from 'node:fs/promises';
import { devNull } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';

export type TestRepository = Awaited<ReturnType<typeof createRepository>>;

const env = { GIT_CONFIG_GLOBAL: devNull, GIT_CONFIG_NOSYSTEM: '1' };
const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com'];

/** A real bare repository under `parent` with one commit on `main`, and a clone that pushes to it. */
export async function createRepository(parent: string) {
  const home = await mkdtemp(join(parent, 'team-'));
  const [path, clone] = [join(home, 'shop.git'), join(home, 'clone')];
  const git = async (...args: string[]) => (await execa('git', [...identity, ...args], { env })).stdout;
  await Promise.all([git('init', '--bare', '-b', 'main', path), git('init', '-b', 'main', clone)]);

  /** Commits in the clone alone. */
  async function commit(): Promise<string> {
    await writeFile(join(clone, 'file.txt'), randomUUID());
    await git('-C', clone, 'add', '.');
    await git('-C', clone, 'commit', '-m', 'Change the file');
    return git('-C', clone, 'rev-parse', 'HEAD');
  }

  async function push(branch = 'main'): Promise<string> {
    const sha = await commit();
    await git('-C', clone, 'push', path, `HEAD:refs/heads/${branch}`);
    return sha;
  }

  async function whileAway(during: () => Promise<void>): Promise<void> {
    await rename(path, `${path}.away`);
    await during().finally(() => rename(`${path}.away`, path));
  }

  return { path, commit, push, whileAway, first: await push() };
}
