import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** Gives a machine's owner the things that no agent may get. Every value is made up, and holds `planted`. */
export function plantSecrets({ folder }) {
  const files = {
    '.ssh/id_ed25519': 'planted-ssh-key',
    '.git-credentials': 'https://git:planted-git-password@git.invalid',
    '.config/deploy/credentials': 'planted-deploy-credentials',
  };
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content, { mode: 0o600 });
  }
  return {
    files: Object.keys(files).map((name) => join(folder, name)),
    env: { DEPLOY_TOKEN: 'planted-deploy-token', SSH_AUTH_SOCK: join(folder, 'planted-agent.sock') },
  };
}

/** Every row of the server's database, and every line of its log. */
export async function allThatTheServerHas({ sql, logs }) {
  const tables = await sql`select tablename from pg_tables where schemaname = 'public' and tablename <> 'node_release'`;
  const rows = await Promise.all(tables.map(({ tablename }) => sql`select t::text from ${sql(tablename)} as t`));
  return JSON.stringify([rows, logs]);
}
