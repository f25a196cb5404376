import { randomUUID } from 'node:crypto';
import type { Connection, Pool } from '../connection.ts';
import type { Log } from '../log.ts';
import { listen } from './listen.ts';
import { readMailbox } from './mailbox.ts';

const NOTIFY_CHANNEL = 'holdpoint';

export interface Receiver {
  onPayload(payload: string): void;
  /** Some payloads may have been missed. */
  onGap(): void;
}

/** Where a server can LISTEN. With neither, it polls a mailbox. */
interface Addresses {
  /** The pool's own, unless that leads to a pooler. */
  direct: Connection | undefined;
  /** One that the operator gave for this purpose. */
  listenUrl: string | undefined;
}

/** Carries payloads between the servers of one database. One may be lost, and a sender may get its own. */
export class Relay {
  readonly #sql: Pool;
  readonly #addresses: Addresses;
  readonly #log: Log;
  readonly #mailboxId = randomUUID();
  readonly #closing = new AbortController();

  constructor(sql: Pool, addresses: Addresses, log: Log) {
    this.#sql = sql;
    this.#addresses = addresses;
    this.#log = log;
  }

  /** To those who listen and those who cannot, so that the servers of one database need not be set up alike. */
  async send(payloads: readonly string[]): Promise<void> {
    await this.#sql`
      with sent as (select unnest(${payloads}::text[]) as payload),
      mailed as (
        insert into unread_hint (mailbox_id, payload)
        select id, payload from hint_mailbox, sent where id <> ${this.#mailboxId} and expires_at > now()
      )
      select pg_notify(${NOTIFY_CHANNEL}, payload) from sent`;
  }

  /** Resolves once whatever is sent from now on will arrive. */
  async receive(receiver: Receiver): Promise<void> {
    const shared = { ...receiver, sql: this.#sql, log: this.#log, closing: this.#closing.signal };
    const { direct, listenUrl } = this.#addresses;
    const connection = listenUrl ?? direct;
    if (!connection) return readMailbox({ ...shared, id: this.#mailboxId });
    return listen({ ...shared, connection, isSecondAddress: listenUrl !== undefined, channel: NOTIFY_CHANNEL });
  }

  /** Stops receiving. A query that is under way ends with the pool. */
  close(): void {
    this.#closing.abort();
  }
}
