import {
  applyLedgerChanges,
  byId,
  decideInLedger,
  type Ledger,
  type LedgerChanges,
  type LedgerCommand,
  mergeLedgerChanges,
  type Reservation,
  WRITE_OFFS_PER_DAY,
  type WriteOff,
} from '@holdpoint/domain';
import type { Aggregate } from '../change/aggregate.ts';
import { ifAny, send } from '../change/loading.ts';
import { only } from '../connection.ts';
import { lockLedger } from '../locks.ts';
import { insertRows } from '../rows.ts';

const sum = (rows: readonly { credits: number }[]) => rows.reduce((total, { credits }) => total + credits, 0);

export const LEDGER: Aggregate<LedgerCommand<unknown>, Ledger, LedgerChanges> = {
  async load(sql, ownerId) {
    const [, reservations, writeOffs, account] = await Promise.all([
      send([lockLedger(sql, ownerId)]),
      send<Reservation>([sql`select * from flux_reservation where owner_id = ${ownerId}`]),
      send<WriteOff>([
        sql`select * from flux_write_off where owner_id = ${ownerId} order by at desc limit ${WRITE_OFFS_PER_DAY}`,
      ]),
      send<{ balance: number; now: Date }>([
        sql`select coalesce((select balance from flux_account where owner_id = ${ownerId}), 0) as balance, clock_timestamp() as now`,
      ]),
    ]);
    const { balance, now } = only(account);
    return { state: { ownerId, balance, reservations: byId(reservations), writeOffs: writeOffs.toReversed() }, now };
  },
  decide: decideInLedger,
  apply: applyLedgerChanges,
  merge: mergeLedgerChanges,
  write: (sql, ownerId, { entries, opened, closed, writtenOff, events }) =>
    events.length === 0
      ? []
      : [
          sql`insert into flux_account (owner_id) values (${ownerId}) on conflict do nothing`,
          // By differences, so that the constraints would catch a decision made on a stale balance.
          sql`
            update flux_account set balance = balance + ${sum(entries)}, reserved = reserved + ${sum(opened) - sum(closed)}
            where owner_id = ${ownerId}`,
          ...insertRows(sql, 'flux_entry', entries),
          ...insertRows(sql, 'flux_reservation', opened),
          ...insertRows(sql, 'flux_write_off', writtenOff),
          ...ifAny(
            closed.map(({ id }) => id),
            (ids) => sql`delete from flux_reservation where id = any(${ids})`,
          ),
        ],
  hints: (ownerId, { events }) => (events.length > 0 ? [{ channel: `workspace:${ownerId}`, topicIds: null }] : []),
  goesAlone: () => false,
};
