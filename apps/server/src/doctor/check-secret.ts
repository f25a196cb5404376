import { existsSync, statSync } from 'node:fs';
import { secretFingerprint } from '@holdpoint/api';
import { pendingSecretFile, readSecret, secretFile } from '../secret/secret-file.ts';
import { type Finding, findings, problemOf } from './finding.ts';

const { ok, warning, problem } = findings('secret');

/** `fingerprint` is the database's, which has none before its first server. */
export async function checkSecret(
  { secret, dataDir }: { secret: string | undefined; dataDir: string },
  fingerprint: string | undefined,
): Promise<Finding> {
  if (!fingerprint) return ok('The first server to start ties the database to its secret.');
  const compare = (text: string, source: string) =>
    secretFingerprint(text) === fingerprint
      ? ok(`${source} is the database's.`)
      : problem(`${source} is not the database's.`, 'Use the one that it was set up with, or last rotated to.');
  if (secret) return compare(secret, 'HOLDPOINT_SECRET');

  const [file, pending] = [secretFile(dataDir), pendingSecretFile(dataDir, fingerprint)];
  if (existsSync(pending))
    return warning(`A rotation was cut off, and left the secret in ${pending}.`, 'Start Holdpoint, which finishes it.');
  if (!existsSync(file))
    return problem(
      `There is no ${file}.`,
      'Set HOLDPOINT_SECRET as for the server, or restore that file from a backup.',
    );
  try {
    const finding = compare(await readSecret(file), `The one in ${file}`);
    const isExposed = finding.status === 'ok' && (statSync(file).mode & 0o077) !== 0;
    return isExposed
      ? warning(`Other users may read ${file}.`, 'Give it mode 0600, and consider a rotation.')
      : finding;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    return code
      ? problem(`Cannot read ${file} (${code}).`, "Run this as the server's user.")
      : problemOf('secret', error);
  }
}
