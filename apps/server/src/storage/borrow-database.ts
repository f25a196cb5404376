import { borrowCluster } from '@holdpoint/store/cluster';
import { type Flags, readStorageConfig } from '../config/config.ts';
import { createLog } from '../log/create-log.ts';
import { openDatabase } from './open-database.ts';

/** For a command that works whether or not the server is running. */
export function borrowDatabase(flags: Flags) {
  const config = readStorageConfig(flags, process.env);
  return openDatabase(config, borrowCluster, createLog(config.logLevel));
}
