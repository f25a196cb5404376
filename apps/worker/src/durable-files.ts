import { randomBytes } from 'node:crypto';
import { chmod, open, rename, rm, symlink, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';

// After a crash or a power cut, each of these has either happened whole or not at all.

export function replaceFile(path: string, content: string | Uint8Array, mode: number): Promise<void> {
  return replace(path, async (draft) => {
    await writeFile(draft, content, { flag: 'wx', mode, flush: true });
    await chmod(draft, mode);
  });
}

export function replaceLink(path: string, target: string): Promise<void> {
  return replace(path, (draft) => symlink(target, draft));
}

/** `make` creates the new file, link or folder beside the old one. */
export async function replace(path: string, make: (draft: string) => Promise<void>): Promise<void> {
  const draft = `${path}.${randomBytes(4).toString('hex')}.draft`;
  try {
    await make(draft);
    await rename(draft, path);
    await flush(dirname(path));
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
}

export async function flush(path: string): Promise<void> {
  const handle = await open(path);
  await handle.sync().finally(() => handle.close());
}
