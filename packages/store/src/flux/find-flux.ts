import type { FluxEntry } from '@holdpoint/domain';
import type { Database } from '../commit.ts';
import { newestOf, type Paging, toPage } from '../page.ts';

interface Balance {
  balance: number;
  /** The part of it that generations under way hold. */
  reserved: number;
}

export async function getBalance({ sql }: Database, ownerId: number): Promise<Balance> {
  const [account] = await sql<Balance[]>`select balance, reserved from flux_account where owner_id = ${ownerId}`;
  return account ?? { balance: 0, reserved: 0 };
}

export async function listBalances({ sql }: Database) {
  const balances = await sql<(Balance & { personId: number; username: string; email: string })[]>`
    select id as person_id, username, email, coalesce(balance, 0) as balance, coalesce(reserved, 0) as reserved
    from person left join flux_account on owner_id = id where removed_at is null order by lower(username)`;
  return [...balances];
}

export async function listFluxEntries({ sql }: Database, ownerId: number, paging: Paging) {
  const entries = await sql<(Omit<FluxEntry, 'ownerId' | 'grantedBy'> & { id: number; grantedBy: string | null })[]>`
    select id, kind, credits, balance, tokens, is_estimate, note, at,
      (select username from person where person.id = granted_by) as granted_by
    from flux_entry where ${newestOf(sql, 'owner_id', ownerId, paging)}`;
  return toPage(entries, paging);
}
