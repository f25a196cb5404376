import { tmpdir } from 'node:os';
import { type DatabaseFacts, examineDatabase, OperatorError } from '@holdpoint/store';
import { visitCluster } from '@holdpoint/store/cluster';
import { type Flags, localOrigin, readServerConfig } from '../config/config.ts';
import { readTerms } from '../config/terms-file.ts';
import { checkProxy, checkServer } from './check-address.ts';
import { checkDatabase } from './check-database.ts';
import { checkDisk } from './check-disk.ts';
import { checkMail } from './check-mail.ts';
import { checkOutbox } from './check-outbox.ts';
import { checkCompilers, checkGit } from './check-programs.ts';
import { checkSeals } from './check-seals.ts';
import { checkSecret } from './check-secret.ts';
import { type Finding, findings, problemOf } from './finding.ts';

type Config = ReturnType<typeof readServerConfig>;

/** Every check, on the settings that `holdpoint start` would have. One that fails stops only those that need it. */
export async function examine(flags: Flags, env: NodeJS.ProcessEnv): Promise<Finding[]> {
  let config: Config;
  try {
    config = readServerConfig(flags, env);
    if (config.termsFile) await readTerms(config.termsFile);
  } catch (error) {
    return [problemOf('settings', error)];
  }
  const all = await Promise.all([
    findings('settings').ok('All can be read.'),
    checkStorage(config),
    checkDisk(tmpdir(), 'builds'),
    checkServer(localOrigin(config), config.publicUrl),
    checkProxy(config),
    checkMail(config.mail),
    checkGit(),
    checkCompilers(),
  ]);
  return all.flat();
}

async function checkStorage(config: Config): Promise<Finding[]> {
  const { warning, problem } = findings('database');
  const disk = async (bytes = 0) =>
    config.databaseUrl ? [] : [await checkDisk(config.dataDir, 'the database', bytes)];
  let facts: DatabaseFacts | undefined;
  try {
    facts = await readFacts(config);
  } catch (error) {
    const finding =
      error instanceof OperatorError
        ? problemOf('database', error)
        : problem(
            `It could not be examined (${(error as Error).message}).`,
            "Run this as the server's user, and read PostgreSQL's log.",
          );
    // A full disk is a common reason.
    return [finding, ...(await disk())];
  }
  if (!facts) {
    const advice =
      "Give this command the server's --data or DATABASE_URL. On a new machine, `holdpoint start` makes one.";
    return [warning(`There is none in ${config.dataDir}.`, advice)];
  }
  return [
    ...checkDatabase(facts),
    await checkSecret(config, facts.fingerprint),
    ...(facts.backlog ? [...checkOutbox(facts.backlog), checkSeals(facts.backlog)] : []),
    ...(await disk(facts.bytes)),
  ];
}

async function readFacts({ databaseUrl, dataDir }: Config): Promise<DatabaseFacts | undefined> {
  if (databaseUrl) return examineDatabase(databaseUrl);
  const cluster = await visitCluster(dataDir);
  return cluster && examineDatabase(cluster.connection).finally(cluster.stop);
}
