import { existsSync } from 'node:fs';
import { mkdir, readFile, realpath, stat } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { replaceFile } from '../durable-files.ts';
import type { Layout } from '../layout.ts';
import { Problem } from '../problem.ts';

export const quoted = (text: string) => (/^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`);

/**
 * Root runs this file, so whoever could replace it, or any folder above it, could become root.
 * The group runs it too, and so does the service, which sees no home folder.
 */
export async function demandRootOnly(file: string): Promise<void> {
  for (let path = await realpath(file); ; path = dirname(path)) {
    const { uid, mode } = await stat(path);
    if (uid !== 0 || mode & 0o022) {
      throw new Problem(
        `Someone other than root can change ${path}, which the daemon would run from. Fix that, or use the install line, which finds or fetches another Node.`,
      );
    }
    if (!(mode & 0o001) || path === '/home' || path === '/root') {
      throw new Problem(
        `The service or its users cannot reach ${path}, where this Node is. Use the install line, which finds or fetches another.`,
      );
    }
    if (path === '/') return;
  }
}

/** The system's list is used where it is, so that it stays current. Any other could move, change hands or be hidden from the service. */
async function keepAuthorities(layout: Layout): Promise<string | undefined> {
  const named = process.env.NODE_EXTRA_CA_CERTS;
  if (!named || !existsSync(named)) return undefined;
  if (resolve(named).startsWith('/etc/')) return resolve(named);
  await replaceFile(layout.authorities, await readFile(named), 0o644);
  return layout.authorities;
}

/** The `mai_node` command: it runs whichever version is current, on the Node that setup ran on. */
export async function writeLauncher(layout: Layout, keepNode: boolean, serverUrl: string): Promise<void> {
  if (keepNode) await replaceFile(layout.node, await readFile(process.execPath), 0o755);
  const node = quoted(keepNode ? layout.node : process.execPath);
  const main = quoted(join(layout.current, 'main.cjs'));
  const authorities = serverUrl.startsWith('https:') && (await keepAuthorities(layout));
  const lines = [
    '#!/bin/sh',
    `export MAI_PREFIX=${layout.prefix ? quoted(layout.prefix) : ''}`,
    // Loading them would slow down the commands, which never speak to the server themselves.
    ...(authorities
      ? [`case "\${1-}" in daemon | setup) export NODE_EXTRA_CA_CERTS=${quoted(authorities)} ;; esac`]
      : []),
    // The daemon keeps nothing between calls, so a small young generation costs it no speed, and saves much memory.
    `[ "\${1-}" != daemon ] || exec ${node} --max-semi-space-size=1 ${main} "$@"`,
    `exec ${node} ${main} "$@"`,
  ];
  await mkdir(dirname(layout.launcher), { recursive: true });
  await replaceFile(layout.launcher, `${lines.join('\n')}\n`, 0o755);
}
