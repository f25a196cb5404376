import { realpath } from 'node:fs/promises';
import { dirname, resolve, sep } from 'node:path';
import { OperatorError } from '@holdpoint/store';

const real = (path: string) => realpath(path).catch(() => resolve(path));

/** Whoever breaks into the server, or takes a copy of its data, must not get the key with it. */
export async function demandOutside(dataDir: string, keyFile: string): Promise<void> {
  const folder = await real(dirname(await real(keyFile)));
  if ((folder + sep).startsWith((await real(dataDir)) + sep)) {
    throw new OperatorError(`The release key must not be in the data folder ${dataDir}: keep it somewhere else.`);
  }
}
