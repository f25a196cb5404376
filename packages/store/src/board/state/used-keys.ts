import type { UsedKey } from '@holdpoint/domain';
import { ifAny, needsOf, wanted } from '../../change/loading.ts';
import type { Query, Sql } from '../../connection.ts';
import { insertRows } from '../../rows.ts';
import type { Parcels } from './select-rows.ts';

const KEPT = '24 hours';

export function selectUsedKeys(sql: Sql, parcels: Parcels): Query<UsedKey>[] {
  const sent = parcels.flatMap((parcel) =>
    wanted(needsOf(parcel), 'idempotencyKey').map(({ personId, key }) => ({
      board_id: parcel.id,
      person_id: personId,
      key,
    })),
  );
  return ifAny(
    sent,
    () => sql`
      select used.* from jsonb_populate_recordset(null::idempotency_key, ${sql.json(sent)}) as sent, lateral (
        select * from idempotency_key where (board_id, person_id, key) = (sent.board_id, sent.person_id, sent.key) limit 1
      ) as used
      where used.created_at >= now() - ${KEPT}::interval`,
  );
}

/** The board's old keys go first, since one of them may be in use again. */
export function writeUsedKeys(sql: Sql, keys: readonly UsedKey[]): Query[] {
  return [
    ...ifAny(
      wanted(keys, 'boardId'),
      (ids) => sql`delete from idempotency_key where board_id = any(${ids}) and created_at < now() - ${KEPT}::interval`,
    ),
    ...insertRows(sql, 'idempotency_key', keys),
  ];
}
