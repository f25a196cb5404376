import { existsSync } from 'node:fs';
import { chmod, mkdir, readdir, realpath, rename, rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { Manifest } from '@holdpoint/release';
import { flush, replace, replaceLink } from '../durable-files.ts';
import type { Layout } from '../layout.ts';

/** Puts a verified release beside the others, whole or not at all, and answers with its folder. */
export async function unpack(
  { versions }: Layout,
  { manifest, archive }: { manifest: Manifest; archive: Buffer },
): Promise<string> {
  const folder = join(versions, `${manifest.version}_${manifest.sha256.slice(0, 12)}`);
  if (existsSync(folder)) return folder;
  const { extract } = await import('tar');
  await replace(folder, async (draft) => {
    await mkdir(draft, { recursive: true });
    // In one go: as a stream, it would still be writing the later files while a draft that failed is being removed.
    const errors: Error[] = [];
    const options = { cwd: draft, strict: true, preserveOwner: false, sync: true } as const;
    extract(options)
      .on('error', (error) => errors.push(error))
      .end(archive);
    if (errors[0]) throw errors[0];
    for (const name of await readdir(draft, { recursive: true })) await flush(join(draft, name));
    await chmod(draft, 0o755);
    await flush(draft);
  });
  return folder;
}

/** What a link to a version's folder holds. */
export function linkTo({ versions }: Layout, folder: string): string {
  return join(basename(versions), basename(folder));
}

/** Makes the folder the version that runs, and tells if that is a change. The one before stays, as commands may run from it. */
export async function makeCurrent(layout: Layout, folder: string): Promise<boolean> {
  const before = await realpath(layout.current).catch(() => '');
  await replaceLink(layout.current, linkTo(layout, folder));
  if (basename(before) === basename(folder)) return false;
  for (const name of await readdir(layout.versions)) {
    if (name === basename(folder) || name === basename(before)) continue;
    // Renamed first, so that a half-removed folder can never pass for a whole one.
    const [path, doomed] = [join(layout.versions, name), join(layout.versions, `${name}.old`)];
    await rename(path, doomed).then(
      () => rm(doomed, { recursive: true }),
      () => {},
    );
  }
  return true;
}
