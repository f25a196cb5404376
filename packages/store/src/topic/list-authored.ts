import type { AuthoredRelease } from '@holdpoint/domain';
import type { Database } from '../commit.ts';

export async function listAuthored({ sql }: Database, releaseIds: readonly number[]): Promise<AuthoredRelease[]> {
  return sql<AuthoredRelease[]>`
    select release.*, author_id from release join topic on topic.id = topic_id where release.id = any(${releaseIds})`;
}
