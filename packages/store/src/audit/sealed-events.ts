import { createHash, randomBytes } from 'node:crypto';
import type { Sql, Transaction } from '../connection.ts';

/** An event as its seal covers it. */
export interface SealedEvent {
  id: number;
  /** In Unix seconds. */
  at: number;
  /** Every column, with any mail address taken out of `detail`. */
  line: string;
  /** As JSON. */
  address: string | null;
  /** What stands for the address in the digest, also once that is erased. */
  addressHash: string | null;
}

/**
 * The events of a range of ids, in order. The form of a line must never change, since old seals depend on it. It has
 * nothing that a session's settings affect: the time is an exact number, and jsonb has one spelling.
 */
function selectEvents(sql: Sql, after: number, upTo: number, most: number) {
  return sql<SealedEvent[]>`
    select id, date_part('epoch', at) as at, (detail -> 'email')::text as address, null as address_hash,
      format('%s %s %s %s %s %s %s %s', id, extract(epoch from at), board_id, topic_id, owner_id, to_json(action), actor,
        case when detail -> 'email' is null then detail else detail - 'email' end) as line
    from audit_event where id > ${after} and id <= ${upTo} order by id limit ${most}`;
}

/** Reads events for their first seal, and draws a salt for each address. */
export async function saltEvents(sql: Transaction, after: number, upTo: number, most: number): Promise<SealedEvent[]> {
  const events = await selectEvents(sql, after, upTo, most);
  const salts = [];
  for (const event of events) {
    if (event.address === null) continue;
    const salt = randomBytes(16).toString('hex');
    event.addressHash = hashAddress(salt, event.address);
    salts.push({ eventId: event.id, salt });
  }
  if (salts.length > 0)
    await sql`
      insert into audit_address ${sql(salts)}
      on conflict (event_id) do update set salt = excluded.salt, hash = null, erased_in = null`;
  return events;
}

/** Reads events that have a seal. An address counts as erased only if the chain says that it was. */
export async function readEvents(sql: Sql, after: number, upTo: number, most: number): Promise<SealedEvent[]> {
  const [events, addresses] = await Promise.all([
    selectEvents(sql, after, upTo, most),
    sql<{ eventId: number; salt: string | null; hash: string | null }[]>`
      select event_id, salt, (select known.hash from audit_seal where number = erased_in and event_id = any(erased)) as hash
      from audit_address as known where event_id > ${after} and event_id <= ${upTo} order by event_id limit ${most}`,
  ]);
  const known = new Map(addresses.map((row) => [row.eventId, row]));
  for (const event of events) {
    const row = known.get(event.id);
    event.addressHash = event.address === null ? (row?.hash ?? null) : hashAddress(row?.salt ?? '', event.address);
  }
  return events;
}

export function hashAddress(salt: string, address: string): string {
  return createHash('sha256').update(`${salt} ${address}`).digest('hex');
}

export function textOf({ line, addressHash }: SealedEvent): string {
  return addressHash === null ? `${line}\n` : `${line} ${addressHash}\n`;
}

export function digestOf(events: readonly SealedEvent[]): string {
  return createHash('sha256').update(events.map(textOf).join('')).digest('hex');
}
