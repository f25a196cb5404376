import { writeFile } from 'node:fs/promises';
import { newReleaseKey, publicKeyOf } from '@holdpoint/release';
import { OperatorError } from '@holdpoint/store';
import { type Flags, readStorageConfig } from '../config/config.ts';
import { demandOutside } from './key-place.ts';

export async function makeReleaseKey(flags: Flags & { out: string }): Promise<void> {
  await demandOutside(readStorageConfig(flags, process.env).dataDir, flags.out);
  const key = newReleaseKey();
  await writeFile(flags.out, key.export({ type: 'pkcs8', format: 'pem' }), {
    flag: 'wx',
    mode: 0o600,
    flush: true,
  }).catch((error) => {
    const reason = error.code === 'EEXIST' ? 'it exists, and machines may have pinned it' : error.code;
    throw new OperatorError(`Cannot write the key to ${flags.out} (${reason}): choose another place with --out.`);
  });
  console.log(`Wrote a new release key to ${flags.out}. Its public half is ${publicKeyOf(key)}`);
  console.log('Keep it away from the server: whoever has it and the server can run code as root on every machine.');
}
