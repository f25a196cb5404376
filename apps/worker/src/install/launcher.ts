import { existsSync } from 'node:fs';
import { mkdir, readFile, readlink, symlink } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { replaceFile } from '../durable-files.ts';
import type { Layout } from '../layout.ts';

export const quoted = (text: string) => (/^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`);

/** The system's list is used where it is, so that it stays current. Any other could move, change hands or be hidden from the service. */
async function keepAuthorities(layout: Layout): Promise<string | undefined> {
  const named = process.env.NODE_EXTRA_CA_CERTS;
  if (!named || !existsSync(named)) return undefined;
  if (resolve(named).startsWith('/etc/')) return resolve(named);
  await replaceFile(layout.authorities, await readFile(named), 0o644);
  return layout.authorities;
}

/** Writes the script that runs whichever version is current, on the Node that setup ran on. Tells whether anything changed. */
export async function writeLauncher(layout: Layout, keepNode: boolean, serverUrl: string): Promise<boolean> {
  const read = async () =>
    String(await Promise.all([layout.launcher, layout.authorities].map((path) => readFile(path).catch(() => ''))));
  const before = await read();
  if (keepNode) await replaceFile(layout.node, await readFile(process.execPath), 0o755);
  const authorities = serverUrl.startsWith('https:') && (await keepAuthorities(layout));
  const lines = [
    '#!/bin/sh',
    `export MAI_PREFIX=${layout.prefix ? quoted(layout.prefix) : ''}`,
    `node=${quoted(keepNode ? layout.node : process.execPath)}`,
    `main=${quoted(join(layout.current, 'main.cjs'))}`,
    `[ -x "$node" ] || { echo "The Node that mai_node was set up with, $node, is gone. Run the install line again." >&2; exit 3; }`,
    // Loading them would slow down the commands, which never speak to the server themselves.
    ...(authorities
      ? [`case "\${1-}" in daemon | setup) export NODE_EXTRA_CA_CERTS=${quoted(authorities)} ;; esac`]
      : []),
    `[ "\${1-}" = daemon ] || exec "$node" "$main" "$@"`,
    `[ ! -e ${quoted(layout.fallback)} ] || main=${quoted(join(layout.fallback, 'main.cjs'))}`,
    // The daemon keeps nothing between calls. With one heap for all threads and a small young generation, it stays small.
    'MALLOC_ARENA_MAX=1 exec "$node" --max-semi-space-size=1 "$main" "$@"',
  ];
  await replaceFile(layout.launcher, `${lines.join('\n')}\n`, 0o755);
  return before !== (await read());
}

/** Puts the launcher on the PATH, unless another program of that name is there. The service does not go by this link. */
export async function linkCommand(layout: Layout): Promise<void> {
  await mkdir(dirname(layout.command), { recursive: true });
  await symlink(layout.launcher, layout.command).catch((error) =>
    error.code === 'EEXIST' ? undefined : Promise.reject(error),
  );
}

export async function isCommandOurs({ command, launcher }: Layout): Promise<boolean> {
  return (await readlink(command).catch(() => '')) === launcher;
}
