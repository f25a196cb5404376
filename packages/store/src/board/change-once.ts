import { type Command, refuse } from '@holdpoint/domain';
import { changeWithin } from '../change/change-within.ts';
import { commit, type Database } from '../commit.ts';
import { lockBoard } from '../locks.ts';
import { BOARD } from './state/aggregate.ts';

const KEPT = '24 hours';

export interface Once {
  personId: number;
  key: string;
  /** Equal for equal calls. */
  digest: string;
}

/**
 * Carries out a command that makes something, unless this person already did under this key, and gives that thing's id.
 * It has a commit of its own, outside the board's lane, so that calls with no key pay nothing for those with one.
 */
export function changeOnce(
  database: Database,
  boardId: number,
  command: Command<number>,
  { personId, key, digest }: Once,
): Promise<number> {
  return commit(database, async (sql) => {
    const [, , [earlier]] = await sql.batch([
      lockBoard(sql, boardId),
      sql`delete from idempotency_key where board_id = ${boardId} and created_at < now() - ${KEPT}::interval`,
      sql<{ digest: string; madeId: number }[]>`
        select digest, made_id from idempotency_key where board_id = ${boardId} and person_id = ${personId} and key = ${key}`,
    ]);
    if (earlier && earlier.digest !== digest) {
      refuse('idempotency_conflict', 'Something else was sent under this idempotency key. Give each message its own.');
    }
    if (earlier) return { result: earlier.madeId, events: [] };

    // A command may be decided with stand-in ids first. The last decision is the one that is written.
    let madeId = 0;
    const noting: Command = {
      needs: command.needs,
      apply(draft) {
        madeId = command.apply(draft);
      },
    };
    const { events, hints } = await changeWithin(sql, BOARD, boardId, noting);
    const record = sql`insert into idempotency_key ${sql({ boardId, personId, key, digest, madeId })}`;
    return { result: madeId, events, hints, writes: [record] };
  });
}
