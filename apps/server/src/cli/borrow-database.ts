import { borrowCluster } from '@holdpoint/store/cluster';
import { pino } from 'pino';
import { type Flags, readStorageConfig } from './config.ts';
import { openDatabase } from './database.ts';

/** For a command that works whether or not the server is running. */
export function borrowDatabase(flags: Flags) {
  const config = readStorageConfig(flags, process.env);
  return openDatabase(config, borrowCluster, pino({ level: config.logLevel }, process.stderr));
}
