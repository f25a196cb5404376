import { setTimeout as sleep } from 'node:timers/promises';
import { only, type Pool } from '../connection.ts';
import type { Receiver } from './relay.ts';

const POLL_MS = 100;
const POLLS_PER_RENEWAL = 50;
const LIFE_SECONDS = 30;

interface Options extends Receiver {
  sql: Pool;
  id: string;
  closing: AbortSignal;
}

/** For a server that cannot LISTEN: has the others leave their payloads in a table, and empties it until `closing`. */
export async function readMailbox(options: Options): Promise<void> {
  await renew(options);
  void poll(options);
}

async function poll(options: Options): Promise<void> {
  const { sql, id, closing, onPayload, onGap } = options;
  let hasFailed = false;
  for (let round = 1; await sleep(POLL_MS, true, { signal: closing }).catch(() => false); round++) {
    try {
      if (hasFailed || round % POLLS_PER_RENEWAL === 0) {
        const { hadLapsed } = await renew(options);
        if (hadLapsed || hasFailed) onGap();
        hasFailed = false;
      }
      const rows = await sql<{ payload: string }[]>`delete from unread_hint where mailbox_id = ${id} returning payload`;
      for (const { payload } of rows) onPayload(payload);
    } catch {
      // The database is away, which its other users report.
      hasFailed = true;
    }
  }
}

/** Also clears up after servers that have gone. */
async function renew({ sql, id }: Options) {
  return only(
    await sql<{ hadLapsed: boolean }[]>`
      with live as (select id from hint_mailbox where expires_at > now()),
      gone as (delete from hint_mailbox where expires_at <= now() and id <> ${id}),
      unread as (delete from unread_hint where mailbox_id not in (select id from live))
      insert into hint_mailbox (id, expires_at) values (${id}, now() + make_interval(secs => ${LIFE_SECONDS}))
      on conflict (id) do update set expires_at = excluded.expires_at
      returning id not in (select id from live) as had_lapsed`,
  );
}
