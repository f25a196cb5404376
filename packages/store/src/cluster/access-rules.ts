import { randomBytes } from 'node:crypto';
import { lchown, rename, writeFile } from 'node:fs/promises';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { ROLE } from './create-cluster.ts';
import type { Home } from './home.ts';

/**
 * Admits this user and root, as the kernel names them. The folder's mode keeps everyone else from the socket, except
 * other processes of the account that root lends to PostgreSQL. Returns the settings that put the rules in force.
 */
export async function writeAccessRules(home: Home) {
  const users = [userInfo().username, 'root'];
  await replace(home, 'pg_hba.conf', 'local all all peer map=owner\n');
  await replace(home, 'pg_ident.conf', users.map((user) => `owner "${user}" ${ROLE}\n`).join(''));
  return { hba_file: join(home.forChild, 'pg_hba.conf'), ident_file: join(home.forChild, 'pg_ident.conf') };
}

/** Never shows half a file to a server that is starting, and never writes through a link. */
async function replace(home: Home, name: string, text: string) {
  const draft = join(home.path, `draft-${randomBytes(4).toString('hex')}`);
  await writeFile(draft, text, { flag: 'wx', mode: 0o600 });
  await lchown(draft, home.account.uid ?? -1, home.account.gid ?? -1);
  await rename(draft, join(home.path, name));
}
