import type { Flags } from '../config/config.ts';
import { borrowDatabase } from '../storage/borrow-database.ts';

export async function hold(flags: Flags): Promise<void> {
  await using database = await borrowDatabase(flags);
  const { boardsPaused, deploysLapsed } = await database.store.holdBoards();
  console.log(`Boards paused: ${boardsPaused}. Queued deploys lapsed: ${deploysLapsed}.
Revocations and stops from just before the promotion may be undone. Make them again, and check what is live, before you
resume each board in its settings.`);
}
