import type { Transaction } from '../connection.ts';
import { appendSeal, lockChain } from './chain.ts';
import { hashAddress } from './sealed-events.ts';

/** Takes the mail address out of these events, in the caller's commit. A seal records it, so the chain still verifies. */
export async function eraseAddresses(sql: Transaction, eventIds: readonly number[]): Promise<void> {
  const last = await lockChain(sql);
  const sealed = await sql<{ id: number; salt: string; address: string }[]>`
    select id, salt, (detail -> 'email')::text as address from audit_event join audit_address on event_id = id
    where id = any(${eventIds}) and salt is not null and detail -> 'email' is not null order by id`;
  await sql`update audit_event set detail = detail - 'email' where id = any(${eventIds})`;
  if (sealed.length === 0) return;

  const { number } = await appendSeal(sql, last, { erased: sealed.map(({ id }) => id) });
  // The hash is of the address as it stands, so one that was tampered with goes on showing.
  await sql.batch(
    sealed.map(
      ({ id, salt, address }) =>
        sql`update audit_address set salt = null, hash = ${hashAddress(salt, address)}, erased_in = ${number} where event_id = ${id}`,
    ),
  );
}
