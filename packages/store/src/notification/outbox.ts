import { DELIVERY_LIMITS, type NoticeType, type Settlement, SYSTEM } from '@holdpoint/domain';
import { commit, type Database } from '../commit.ts';

/** The right to make one attempt. `attempts` counts it, and so tells it from a later lease. */
export interface DeliveryLease {
  id: number;
  type: NoticeType;
  attempts: number;
  webhookId: number | null;
}

/**
 * Leases the oldest due delivery of each receiver that is free. Two servers pick the same row for a receiver, and only
 * one gets it, so a receiver is sent one thing at a time, and a slow one takes up a single place.
 */
export async function leaseDeliveries({ sql }: Database, by: 'mail' | 'webhook', count: number) {
  const leases = await sql<DeliveryLease[]>`
    with next as (
      select distinct on (webhook_id, person_id) id from delivery
      where status = 'pending' and (webhook_id is null) = ${by === 'mail'} and (holds_receiver or due_at <= now())
      order by webhook_id, person_id, due_at > now() desc, id
    ), taken as (
      select id from delivery
      where id = any(array(select id from next)) and status = 'pending' and due_at <= now()
      order by due_at limit ${count} for update skip locked
    )
    update delivery
    set attempts = attempts + 1, holds_receiver = true, due_at = now() + make_interval(secs => ${DELIVERY_LIMITS.leaseSeconds})
    where id = any(array(select id from taken))
    returning id, type, attempts, webhook_id`;
  return [...leases];
}

/** Leaves the delivery alone if another server has taken it over meanwhile. */
export function settleDelivery(database: Database, lease: DeliveryLease, settlement: Settlement): Promise<void> {
  const { status, problem, waitSeconds, holdsReceiver, isGone } = settlement;
  return commit(database, async (sql) => {
    // The webhook's row before the delivery's, as when it is removed.
    const switched =
      isGone === null || lease.webhookId === null
        ? []
        : await sql<{ webhookId: number; boardId: number; name: string }[]>`
            update webhook set is_off = ${isGone} where id = ${lease.webhookId} and is_off <> ${isGone}
            returning id as webhook_id, board_id, name`;
    const action = isGone ? 'webhook.turned_off' : 'webhook.turned_on';
    return {
      result: undefined,
      events: switched.map(({ boardId, ...detail }) => ({ actor: SYSTEM, action, boardId, detail })),
      writes: [
        sql`
          update delivery
          set status = ${status}, problem = ${problem}, holds_receiver = ${holdsReceiver},
            due_at = now() + make_interval(secs => ${waitSeconds})
          where id = ${lease.id} and attempts = ${lease.attempts}`,
      ],
    };
  });
}

/** The audit log has what the deliveries told of, so nothing is lost with them. */
export async function sweepDeliveries({ sql }: Database): Promise<void> {
  await sql`delete from delivery where at < now() - make_interval(days => ${DELIVERY_LIMITS.keptDays})`;
}
