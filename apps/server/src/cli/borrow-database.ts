import { borrowCluster } from '@holdpoint/store/cluster';
import { createLog } from '../log/create-log.ts';
import { type Flags, readStorageConfig } from './config.ts';
import { openDatabase } from './database.ts';

/** For a command that works whether or not the server is running. */
export function borrowDatabase(flags: Flags) {
  const config = readStorageConfig(flags, process.env);
  return openDatabase(config, borrowCluster, createLog(config.logLevel));
}
