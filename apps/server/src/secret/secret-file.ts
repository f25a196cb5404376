import { randomBytes, randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { chown, link, open, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { OperatorError } from '@holdpoint/store';
import { SHORTEST_SECRET } from '../config/config.ts';

export const newSecret = () => randomBytes(32).toString('hex');

export const secretFile = (dataDir: string) => join(dataDir, 'secret');

/** Where a new secret waits while the database is moved to it. The name says which database it would open. */
export const pendingSecretFile = (dataDir: string, fingerprint: string) =>
  `${secretFile(dataDir)}.${fingerprint.slice(0, 16)}`;

/** The data folder's secret, made on first use. Given the database's fingerprint, it finishes a rotation that was cut off. */
export async function loadSecret(dataDir: string, fingerprint?: string): Promise<string> {
  const file = secretFile(dataDir);
  if (fingerprint) await promote(pendingSecretFile(dataDir, fingerprint), file);
  if (!existsSync(file)) {
    // A new one could never be the database's, and would stand in the way of the right one.
    if (fingerprint) {
      throw new OperatorError(
        `This database has a secret, and there is no ${file}: set HOLDPOINT_SECRET to it, or name the data folder that holds it.`,
      );
    }
    await saveSecret(dataDir, newSecret());
  }
  return readSecret(file);
}

export async function readSecret(file: string): Promise<string> {
  const secret = (await readFile(file, 'utf8')).trim();
  if (secret.length >= SHORTEST_SECRET) return secret;
  throw new OperatorError(`The secret in ${file} is damaged, so restore it from a backup or set HOLDPOINT_SECRET.`);
}

/** Never replaces one. */
export function saveSecret(dataDir: string, secret: string): Promise<void> {
  return create(secretFile(dataDir), secret);
}

/** Puts a new secret beside the present one, for `loadSecret` to take up once the database has this fingerprint. */
export async function stageSecret(dataDir: string, secret: string, fingerprint: string): Promise<void> {
  // Root may rotate for a server that runs as another user.
  await create(pendingSecretFile(dataDir, fingerprint), secret, await stat(secretFile(dataDir)));
}

async function promote(pending: string, file: string) {
  try {
    await rename(pending, file);
  } catch (error) {
    if (existsSync(pending)) throw error;
  }
}

/** A link, unlike a rename, never replaces a secret that another process made meanwhile. */
async function create(file: string, secret: string, owner?: { uid: number; gid: number }) {
  const draft = `${file}.${randomUUID()}`;
  try {
    await writeFile(draft, `${secret}\n`, { mode: 0o600, flush: true });
    if (owner && owner.uid !== process.getuid?.()) await chown(draft, owner.uid, owner.gid);
    await link(draft, file);
  } catch (error) {
    if (!existsSync(file)) throw error;
  } finally {
    await rm(draft, { force: true });
  }
  // The database is about to depend on this secret, so its name must survive a power cut too.
  const folder = await open(dirname(file));
  await folder.sync().finally(() => folder.close());
}
