import { demandPairingRate, openPairing, type Pairing } from '@holdpoint/domain';
import { commit, type Database } from '../commit.ts';
import { only } from '../connection.ts';
import { lockSource } from '../locks.ts';

/** It never looks at who has an account, so not even its timing tells. */
export function preparePairing(
  database: Database,
  wish: Omit<Pairing, 'id' | 'agentId' | 'createdAt'>,
): Promise<Pairing> {
  return commit(database, async (sql) => {
    await lockSource(sql, wish.source);
    const { now } = only(await sql<{ now: Date }[]>`select clock_timestamp() as now`);
    const recent = await sql<Pick<Pairing, 'createdAt'>[]>`
      select created_at from pairing
      where source = ${wish.source} and created_at > ${now}::timestamptz - interval '1 minute' order by created_at`;
    demandPairingRate(
      recent.map(({ createdAt }) => createdAt),
      now,
    );
    const pairing = only(await sql<Pairing[]>`insert into pairing ${sql({ ...wish, createdAt: now })} returning *`);
    const detail = { pairingId: pairing.id, source: wish.source };
    return { result: pairing, events: [{ actor: { kind: 'stranger' }, action: 'pairing.prepared', detail }] };
  });
}

export async function getOpenPairing({ sql }: Database, tokenSha256: string, email: string): Promise<Pairing> {
  const [[pairing], clock] = await Promise.all([
    sql<Pairing[]>`select * from pairing where token_sha256 = ${tokenSha256}`,
    sql<{ now: Date }[]>`select now()`,
  ]);
  return openPairing(pairing, email, only(clock).now);
}
