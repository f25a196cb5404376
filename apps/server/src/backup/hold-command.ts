import type { Flags } from '../config/config.ts';
import { visitDatabase } from '../storage/visit-database.ts';

export async function hold(flags: Flags): Promise<void> {
  await using database = await visitDatabase(flags);
  const { boardsPaused, deploysLapsed } = await database.store.holdBoards();
  console.log(`Boards paused: ${boardsPaused}. Queued deploys lapsed: ${deploysLapsed}.
Revocations and stops from just before the promotion may be undone. Make them again, and check what is live, before you
resume each board in its settings.`);
}
