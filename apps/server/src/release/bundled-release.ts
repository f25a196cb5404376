import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import type { Store } from '@holdpoint/store';

/** This build's mai_node. The build puts it beside the bundle. */
export const BUNDLED_ARCHIVE = fileURLToPath(new URL('./mai_node.tar.gz', import.meta.url));

export function readBundledArchive(): Promise<Buffer> {
  return readFile(BUNDLED_ARCHIVE);
}

/**
 * Until the operator publishes a release, machines can still install one: it is signed with a key that is dropped on
 * return, so nobody, this server included, can ever sign an update for them.
 */
export async function offerUnpublished(store: Store, archive: Uint8Array, version: string): Promise<void> {
  const current = await store.nodeReleases.find();
  const isOffered =
    current?.version === version && current.sha256 === createHash('sha256').update(archive).digest('hex');
  if (current?.isPublished || isOffered) return;
  // Slow to load, and needed once for each build.
  const { newReleaseKey, signRelease } = await import('@holdpoint/release');
  await store.nodeReleases.add({ ...signRelease(archive, version, newReleaseKey()), isPublished: false }, archive);
}
