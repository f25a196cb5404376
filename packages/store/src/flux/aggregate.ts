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
import { ifAny } from '../change/loading.ts';
import type { Query, Sql } from '../connection.ts';
import { insertRows } from '../rows.ts';

const sum = (rows: readonly { credits: number }[]) => rows.reduce((total, { credits }) => total + credits, 0);

interface LedgerRows {
  accounts: { ownerId: number; balance: number };
  reservations: Reservation;
  writeOffs: WriteOff;
}

export const LEDGER: Aggregate<LedgerCommand<unknown>, Ledger, LedgerChanges, LedgerRows> = {
  name: 'ledger',
  select(sql, parcels) {
    const ids = parcels.map(({ id }) => id);
    return {
      accounts: [sql`select owner_id, balance from flux_account where owner_id = any(${ids})`],
      reservations: [sql`select * from flux_reservation where owner_id = any(${ids})`],
      writeOffs: ids.map(
        (id) => sql`select * from flux_write_off where owner_id = ${id} order by at desc limit ${WRITE_OFFS_PER_DAY}`,
      ),
    };
  },
  async assemble(_sql, { accounts, reservations, writeOffs }, { id: ownerId }) {
    const isOurs = (row: { ownerId: number }) => row.ownerId === ownerId;
    return {
      ownerId,
      balance: accounts.find(isOurs)?.balance ?? 0,
      reservations: byId(reservations.filter(isOurs)),
      writeOffs: writeOffs.filter(isOurs).reverse(),
    };
  },
  newIds: () => [],
  decide: decideInLedger,
  apply: applyLedgerChanges,
  merge: mergeLedgerChanges,
  write: (sql, changed) => changed.flatMap(({ id, changes }) => writeChanges(sql, id, changes)),
  hints: (ownerId, { events }) => (events.length > 0 ? [{ channel: `workspace:${ownerId}`, topicIds: null }] : []),
  goesAlone: () => false,
};

function writeChanges(
  sql: Sql,
  ownerId: number,
  { entries, opened, closed, writtenOff, events }: LedgerChanges,
): Query[] {
  if (events.length === 0) return [];
  return [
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
  ];
}
