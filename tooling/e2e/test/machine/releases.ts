import { appendFileSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { newReleaseKey, signRelease } from '@holdpoint/release';
import { create, extract } from 'tar';

export const KEY = newReleaseKey();
export const PLATFORM = `${process.platform}-${process.arch}`;
/** The built mai_node, read once, so that a build meanwhile does not disturb the tests. */
export const ARCHIVE = readFileSync(new URL('../../../../apps/worker/dist/mai_node.tar.gz', import.meta.url));

export const unpackInto = (cwd) => extract({ cwd, sync: true }).end(ARCHIVE);
export const pack = (cwd) => create({ cwd, gzip: true, sync: true }, readdirSync(cwd)).read();

/** The built mai_node, with code added to the end of one of its files. */
export function archiveWith(file, code) {
  const folder = mkdtempSync(join(tmpdir(), 'mai-release-'));
  try {
    unpackInto(folder);
    appendFileSync(join(folder, file), `\n;${code}\n`);
    return pack(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The same length, and one bit different. */
export function flipped(bytes) {
  const copy = Buffer.from(bytes);
  copy[copy.length >> 1] ^= 1;
  return copy;
}

/** A release as `/mai/node/release` offers it, and its archive. */
export function release(version, { archive = ARCHIVE, key = KEY, platform = PLATFORM } = {}) {
  const { manifests, publicKey } = signRelease(archive, version, key);
  return { version, ...manifests[platform], public_key: publicKey, published: 1, archive };
}

/** Gives a real server a release. */
export function publish({ store }, version, key = KEY) {
  return store.nodeReleases.add({ ...signRelease(ARCHIVE, version, key), isPublished: true }, ARCHIVE);
}
