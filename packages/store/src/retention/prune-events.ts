import { SYSTEM } from '@holdpoint/domain';
import { appendSeal, inMilliseconds, lockChain, ORIGIN, type Seal, selectSeals } from '../audit/chain.ts';
import { checkSeals } from '../audit/check-seals.ts';
import { unread } from '../board/derived/catch-up.ts';
import { commit, type Database } from '../commit.ts';
import { only, type Sql } from '../connection.ts';
import { OperatorError } from '../operator-error.ts';

/**
 * Deletes the oldest events, a step of whole seals, and answers how many. Only the start of the log ever goes, and the
 * chain records how far, so a gap anywhere else still shows. Events that fail their seal stay: they are evidence.
 */
export function pruneEvents(database: Database, days: number): Promise<number> {
  return commit(database, async (sql) => {
    const last = await lockChain(sql);
    const [from = ORIGIN] = await selectSeals(sql, sql`where number = ${last.prunedThrough}`);
    const { cutoff, firstNeededId } = await findBounds(sql, days);
    const isPast = (seal: Seal) => seal.newestAt < cutoff && seal.lastEventId < (firstNeededId ?? Infinity);

    const doomed: Seal[] = [];
    let count = 0;
    // A step of seals may hold no events, where it only records earlier pruning.
    for (let isDone = false; !isDone && count === 0; ) {
      const { seals, problem } = await checkSeals(sql, doomed.at(-1) ?? from, last.prunedThrough);
      const sound = problem ? seals.slice(0, -1) : seals;
      const past = takeWhile(sound, isPast);
      doomed.push(...past);
      count = past.reduce((sum, seal) => sum + seal.eventCount, 0);
      if (problem && count === 0 && seals.every(isPast))
        throw new OperatorError(`${problem} Nothing after it is pruned. Run \`holdpoint audit verify\`.`);
      isDone = seals.length === 0 || past.length < seals.length;
    }
    const through = doomed.at(-1);
    if (!through || count === 0) return { result: 0, events: [] };

    await appendSeal(sql, last, { prunedThrough: through.number });
    const detail = { days, count, throughEventId: through.lastEventId, throughSeal: through.number };
    return {
      result: count,
      writes: [
        sql`delete from audit_event where id > ${from.lastEventId} and id <= ${through.lastEventId}`,
        sql`delete from audit_address where event_id <= ${through.lastEventId}`,
        sql`update audit_seal set checksums = '' where number > ${from.number} and number <= ${through.number}`,
      ],
      events: [{ actor: SYSTEM, action: 'retention.events_pruned', detail }],
    };
  });
}

/** Search, costs and deploy times are derived from the log, so what they have yet to read is needed. */
async function findBounds(sql: Sql, days: number) {
  return only(
    await sql<{ cutoff: number; firstNeededId: number | null }[]>`
      select ${inMilliseconds(sql, sql`now() - make_interval(hours => ${24 * days})`)} as cutoff, min(event.id) as first_needed_id
      from board left join derived_up_to as mark on mark.board_id = board.id,
        lateral (${unread(sql, sql`board.id`, sql`coalesce(mark.event_id, 0)`)} limit 1) as event`,
  );
}

function takeWhile<Item>(items: readonly Item[], isWanted: (item: Item) => boolean): readonly Item[] {
  const end = items.findIndex((item) => !isWanted(item));
  return end < 0 ? items : items.slice(0, end);
}
