import type { BuildLease } from '@holdpoint/domain';
import type { Database } from '../commit.ts';

/**
 * Replaces a running build's log, if the lease still holds. It decides nothing, so it goes round the workspace's lock.
 * The row lock keeps it from landing after the commit that finishes the build.
 */
export async function saveLiveLog({ sql }: Database, { buildId, leaseToken }: BuildLease, text: string): Promise<void> {
  await sql`
    insert into live_log (build_id, owner_id, lease_token, text)
    select id, owner_id, lease_token, ${text} from build where id = ${buildId} and lease_token = ${leaseToken} for share
    on conflict (build_id) do update set lease_token = excluded.lease_token, text = excluded.text`;
}

/** Of the present attempt only. */
export async function findLiveLog({ sql }: Database, ownerId: number, buildId: number): Promise<string | undefined> {
  const [log] = await sql<{ text: string }[]>`
    select text from live_log join build on (build.id, build.lease_token) = (build_id, live_log.lease_token)
    where build_id = ${buildId} and build.owner_id = ${ownerId}`;
  return log?.text;
}
