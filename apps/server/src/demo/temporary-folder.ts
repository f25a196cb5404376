import { mkdtemp, realpath, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { LONGEST_PREFIX } from '../local/local-machine.ts';

const NAME = 'holdpoint-demo-';

/** A private folder, with a path that is short enough for a machine's socket. */
export async function makeTemporaryFolder() {
  const usual = await realpath(tmpdir());
  const fits = Buffer.byteLength(join(usual, `${NAME}XXXXXX/machine`)) <= LONGEST_PREFIX;
  const path = await mkdtemp(join(fits ? usual : await realpath('/tmp'), NAME));
  return { path, [Symbol.asyncDispose]: () => rm(path, { recursive: true, force: true, maxRetries: 5 }) };
}
