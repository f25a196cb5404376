import { rm } from 'node:fs/promises';
import { rotateSecret, secretFingerprint } from '@holdpoint/api';
import { isUnavailable, OperatorError, type Store } from '@holdpoint/store';
import { type Flags, readNewSecret, readStorageConfig } from '../config/config.ts';
import { inDataFolder } from '../storage/data-folder.ts';
import { visitDatabase } from '../storage/visit-database.ts';
import { currentSecret } from './current-secret.ts';
import { loadSecret, newSecret, pendingSecretFile, secretFile, stageSecret } from './secret-file.ts';

/** The new secret is safe somewhere before the database depends on it: with the operator, or in a file of its own. */
export async function rotate(flags: Flags): Promise<void> {
  const config = { ...readStorageConfig(flags, process.env), newSecret: readNewSecret(process.env) };
  if (config.secret && !config.newSecret) {
    throw new OperatorError(
      'Make a new secret with `openssl rand -hex 32`, store it, and run this again with it in HOLDPOINT_NEW_SECRET.',
    );
  }
  await using database = await visitDatabase(flags);
  const { store } = database;
  if (!(await store.secret.find()))
    throw new OperatorError('No server has run on this database, so it has no secret: check --data or DATABASE_URL.');

  const [before, after] = [await currentSecret(config, store), config.newSecret ?? newSecret()];
  if (config.secret === after) throw new OperatorError('Set HOLDPOINT_NEW_SECRET to another secret than the old one.');
  const rotating = config.secret
    ? rotateSecret(store, before, after)
    : rotateFile(config.dataDir, store, before, after);
  const outcome = await rotating.catch((error) => {
    if (!isUnavailable(error)) throw error;
    throw new OperatorError(`The database was busy or went away (${error.message}), so run this again as it is.`);
  });

  const done = outcome
    ? [`Rotated the secret. Values encrypted anew: ${outcome.values}. Sessions ended: ${outcome.sessions}.`]
    : ['The database is under the new secret already.'];
  const next = config.secret
    ? 'Set HOLDPOINT_SECRET to the new secret, and start them again.'
    : `The new secret is in ${secretFile(config.dataDir)}: start them again with it.`;
  console.log([...done, ...(outcome?.endings ?? []), `Servers that have the old secret stop. ${next}`].join('\n'));
}

async function rotateFile(dataDir: string, store: Store, before: string, after: string) {
  const fingerprint = secretFingerprint(after);
  await inDataFolder(dataDir, () => stageSecret(dataDir, after, fingerprint));
  const outcome = await rotateSecret(store, before, after).catch(async (error) => {
    // After any other error the commit may have happened, and the file is then the only copy of the secret.
    if (error instanceof OperatorError) await rm(pendingSecretFile(dataDir, fingerprint), { force: true });
    throw error;
  });
  await inDataFolder(dataDir, () => loadSecret(dataDir, fingerprint));
  return outcome;
}
