import { existsSync } from 'node:fs';
import { secretFingerprint } from '@holdpoint/api';
import { type Connection, OperatorError } from '@holdpoint/store';
import { backUp } from '@holdpoint/store/backup';
import { version } from '../cli/version.ts';
import { loadSecret, secretFile } from '../secret/secret-file.ts';
import type { Storage } from '../storage/reach-database.ts';

/** With another secret than the database's, a backup would look good until the day that it was needed. */
export function takeBackup(connection: Connection, storage: Storage, file: string, signal?: AbortSignal) {
  const { dataDir } = storage;
  async function secretFor(fingerprint: string): Promise<string> {
    const secret = storage.secret ?? (existsSync(secretFile(dataDir)) && (await loadSecret(dataDir, fingerprint)));
    if (secret && secretFingerprint(secret) === fingerprint) return secret;
    throw new OperatorError(
      'A backup needs the secret that this database was set up with: set HOLDPOINT_SECRET to that one, or name the data folder that holds it.',
    );
  }
  return backUp(connection, file, { version, secretFor, signal });
}
