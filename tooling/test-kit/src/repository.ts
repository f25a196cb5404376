import { randomUUID } from 'node:crypto';
import { mkdtemp, rename } from 'node:fs/promises';
import { devNull } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';

const env = { GIT_CONFIG_GLOBAL: devNull, GIT_CONFIG_NOSYSTEM: '1' };
const GIT = 'git -C clone -c user.name=Test -c user.email=test@example.com -c maintenance.auto=false';

const COMMIT = ['echo "$CONTENT" >clone/file.txt', `${GIT} add .`, `${GIT} commit -qm 'Change the file'`];
const PUSH = `${GIT} push -q "$PWD/shop.git" "HEAD:refs/heads/$BRANCH"`;
const CREATE = [
  'git init -q --template= -b main clone',
  ...COMMIT,
  'cp -R clone/.git shop.git',
  'rm -r shop.git/index shop.git/logs',
  'mkdir shop.git/hooks',
  'printf "[core]\\nbare = true\\n[receive]\\nautogc = false\\n" >shop.git/config',
];

/** A real bare repository under `parent` with one commit on `main`, and a clone that pushes to it. */
export async function createRepository(parent: string) {
  const home = await mkdtemp(join(parent, 'team-'));
  const path = join(home, 'shop.git');

  /** Gives the clone's commit afterwards. One shell runs all lines, since Node is slower to start Git than Git is to run. */
  async function run(lines: string[], branch = 'main'): Promise<string> {
    const script = [...lines, `${GIT} rev-parse HEAD`].join('\n');
    const options = { cwd: home, env: { ...env, CONTENT: randomUUID(), BRANCH: branch } };
    return (await execa('/bin/sh', ['-ec', script], options)).stdout;
  }

  async function whileAway(during: () => Promise<void>): Promise<void> {
    await rename(path, `${path}.away`);
    await during().finally(() => rename(`${path}.away`, path));
  }

  return {
    path,
    first: await run(CREATE),
    /** Commits in the clone alone. */
    commit: () => run(COMMIT),
    push: (branch?: string) => run([...COMMIT, PUSH], branch),
    whileAway,
  };
}
