import { borrowCluster } from '@holdpoint/store/cluster';
import { pino } from 'pino';
import { type Flags, readStorageConfig } from './config.ts';
import { openDatabase } from './database.ts';

export async function hold(flags: Flags): Promise<void> {
  const config = readStorageConfig(flags, process.env);
  await using database = await openDatabase(config, borrowCluster, pino({ level: config.logLevel }, process.stderr));
  const { boardsPaused, deploysLapsed } = await database.store.holdBoards();
  console.log(`Boards paused: ${boardsPaused}. Queued deploys lapsed: ${deploysLapsed}.
Revocations and stops from just before the promotion may be undone. Make them again, and check what is live, before you
resume each board in its settings.`);
}
