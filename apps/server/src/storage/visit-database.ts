import { findOutdatedSchema, holdsInstance, OperatorError } from '@holdpoint/store';
import { borrowCluster, visitCluster } from '@holdpoint/store/cluster';
import { type Flags, readStorageConfig } from '../config/config.ts';
import { createLog } from '../log/create-log.ts';
import { openReached } from './open-database.ts';
import { placeOf, reachDatabase, type Storage } from './reach-database.ts';

interface Wanted {
  /** For what runs on a schedule, or from another machine: once it had migrated, the servers would not start again. */
  refuseOlder?: boolean;
}

/** For a command that works whether or not the server is running. */
export async function visitDatabase(flags: Flags, wanted?: Wanted) {
  const config = readStorageConfig(flags, process.env);
  return openReached(await reachInstance(config, wanted), config, createLog(config.logLevel));
}

/** A mistyped folder or URL is refused and left as it was: a command must not succeed on an instance of its own making. */
export async function reachInstance(storage: Storage, { refuseOlder }: Wanted = {}) {
  const { dataDir, databaseUrl } = storage;
  const absent = new OperatorError(
    `There is no instance in ${placeOf(storage)}: give this command the server's --data or DATABASE_URL.`,
  );
  const source = databaseUrl ? await reachDatabase(storage, borrowCluster) : await visitCluster(dataDir);
  if (!source) throw absent;
  try {
    if (!(await holdsInstance(source.connection))) throw absent;
    if (refuseOlder && (await findOutdatedSchema(source.connection))) {
      throw new OperatorError(
        "The database is an earlier Holdpoint's, and this command does not migrate: upgrade the server first, or use its version.",
      );
    }
    return source;
  } catch (error) {
    await source.stop();
    throw error;
  }
}
