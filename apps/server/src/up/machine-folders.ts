import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parseRepository } from '@holdpoint/git-remote';
import { OperatorError } from '@holdpoint/store';
import { LONGEST_PREFIX } from '../local/local-machine.ts';
import type { Remote } from './find-checkout.ts';

const ADDRESS_FILE = 'remote';

/** Each remote has a machine of its own, whichever checkout of it `up` is run in. */
export function prefixFor(dataDir: string, { repository }: Remote): string {
  const prefix = join(dataDir, 'machines', createHash('sha256').update(repository.url).digest('hex').slice(0, 8));
  const excess = Buffer.byteLength(prefix) - LONGEST_PREFIX;
  if (excess <= 0) return prefix;
  throw new OperatorError(
    `The path of the data folder ${dataDir} is ${excess} bytes too long for the socket in it: choose a shorter one with --data.`,
  );
}

export function rememberRemote(prefix: string, { address }: Remote): Promise<void> {
  return writeFile(join(prefix, ADDRESS_FILE), address);
}

/** Those that `up` has been run for on this data folder. */
export async function listRemotes(dataDir: string): Promise<Remote[]> {
  const names = await readdir(join(dataDir, 'machines')).catch(() => []);
  const files = names.map((name) => join(dataDir, 'machines', name, ADDRESS_FILE)).filter(existsSync);
  const addresses = await Promise.all(files.map((file) => readFile(file, 'utf8')));
  return addresses.filter(Boolean).map((address) => ({ address, repository: parseRepository(address) }));
}
