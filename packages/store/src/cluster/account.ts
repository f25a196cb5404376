import { execa } from 'execa';
import { OperatorError } from '../operator-error.ts';

/** Whom PostgreSQL runs as. Empty means the user who runs Holdpoint. */
export type Account = { uid?: number; gid?: number };

export const isRoot = () => process.getuid?.() === 0;

/** PostgreSQL refuses to run as root, so root lends it an account that the machine already has. */
export async function unprivilegedAccount(): Promise<{ uid: number; gid: number }> {
  for (const name of ['postgres', 'nobody']) {
    const [uid, gid] = await Promise.all([idOf(name, '-u'), idOf(name, '-g')]);
    if (uid && gid) return { uid, gid };
  }
  throw new OperatorError(
    'PostgreSQL cannot run as root and this machine has no "postgres" or "nobody" account, so run Holdpoint as an ordinary user.',
  );
}

async function idOf(name: string, flag: '-u' | '-g') {
  return Number((await execa('/usr/bin/id', [flag, name], { reject: false })).stdout);
}

/** Options for running a PostgreSQL program, which gets none of our secrets, `PG…` settings or locale. */
export function runAs(account: Account) {
  return { ...account, cwd: '/', extendEnv: false, env: { PATH: '/usr/bin:/bin', LC_ALL: 'C', TZ: 'UTC' } };
}
