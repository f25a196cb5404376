import { createPrivateKey, type KeyObject } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { isNewer, isVersion, signRelease } from '@holdpoint/release';
import { OperatorError } from '@holdpoint/store';
import { version as ownVersion } from '../cli/version.ts';
import { type Flags, readStorageConfig } from '../config/config.ts';
import { placeOf } from '../storage/reach-database.ts';
import { visitDatabase } from '../storage/visit-database.ts';
import { readBundledArchive } from './bundled-release.ts';
import { demandOutside } from './key-place.ts';

export async function publishRelease(flags: Flags & { key: string; as?: string; newKey: boolean }): Promise<void> {
  const { as: version = ownVersion } = flags;
  if (!isVersion(version)) throw new OperatorError('Set --as to a version like 1.4.2.');
  const config = readStorageConfig(flags, process.env);
  if (flags.key !== '-') await demandOutside(config.dataDir, flags.key);
  const archive = await readBundledArchive();
  const release = signRelease(archive, version, await readKey(flags.key));

  await using database = await visitDatabase(flags);
  const before = await database.store.nodeReleases.find();
  // Every server that has started has left a release, so a place with none is the wrong one.
  if (!before)
    throw new OperatorError(`No server has run on ${placeOf(config)}: give the server's --data or DATABASE_URL.`);
  const isSameKey = before.publicKey === release.publicKey;
  if (before.isPublished && !isSameKey && !flags.newKey) {
    throw new OperatorError(
      'Machines have pinned another key and would block this version: use that key, or add --new-key and run setup again on each.',
    );
  }
  await database.store.nodeReleases.add({ ...release, isPublished: true }, archive);

  console.log(`Published mai_node ${version}, which new machines now install.`);
  if (!isSameKey) console.log('Machines that were installed earlier take updates once setup is run on them again.');
  else if (isNewer(version, before.version)) console.log('Machines update to it within five minutes.');
  else console.log(`Machines that run ${before.version} ignore it, as it is not newer; --as names a higher version.`);
}

async function readKey(file: string): Promise<KeyObject> {
  try {
    const key = createPrivateKey(await (file === '-' ? buffer(process.stdin) : readFile(file)));
    if (key.asymmetricKeyType === 'ed25519') return key;
  } catch {
    // Whatever went wrong, the advice is the same.
  }
  throw new OperatorError(
    `Cannot read an Ed25519 private key from ${file}: give --key the file that \`holdpoint release keygen\` wrote.`,
  );
}
