import { randomBytes, randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { link, open, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { OperatorError } from '@holdpoint/store';
import { SHORTEST_SECRET } from './config.ts';

/** The data folder's secret, made on first use. */
export async function loadSecret(dataDir: string): Promise<string> {
  const file = join(dataDir, 'secret');
  if (!existsSync(file)) await create(file);
  const secret = (await readFile(file, 'utf8')).trim();
  if (secret.length >= SHORTEST_SECRET) return secret;
  throw new OperatorError(`The secret in ${file} is damaged, so restore it from a backup or set HOLDPOINT_SECRET.`);
}

/** A link, unlike a rename, never replaces a secret that another process made meanwhile. */
async function create(file: string) {
  const draft = `${file}.${randomUUID()}`;
  try {
    await writeFile(draft, `${randomBytes(32).toString('hex')}\n`, { mode: 0o600, flush: true });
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
