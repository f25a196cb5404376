import { only, type Sql } from '../connection.ts';
import { hashOf, type Seal, selectSeals } from './chain.ts';
import { firstDifference } from './checksums.ts';
import { digestOf, readEvents, type SealedEvent } from './sealed-events.ts';

const STEP = { seals: 500, events: 4000 };

/**
 * Checks the seals that follow one, a bounded step of them. It ends with the first that is broken, and then `problem`
 * says how. The caller sees to it that nothing is pruned or erased meanwhile.
 */
export async function checkSeals(sql: Sql, after: Seal, prunedThrough: number) {
  const all = await selectSeals(sql, sql`where number > ${after.number} order by number limit ${STEP.seals}`);
  const { seals, eventCount } = takeStep(all, prunedThrough);
  // One more than there should be, and no more, however many were inserted.
  const events = await readEvents(sql, after.lastEventId, (seals.at(-1) ?? after).lastEventId, eventCount + 1);

  let [previous, start] = [after, 0];
  for (const [index, seal] of seals.entries()) {
    let end = start;
    while ((events[end]?.id ?? Infinity) <= seal.lastEventId) end++;
    const run = events.slice(start, end);
    const problem = checkLink(previous, seal) ?? (await checkRun(sql, previous, seal, run, prunedThrough));
    if (problem) return { seals: seals.slice(0, index + 1), problem };
    [previous, start] = [seal, end];
  }
  return { seals, problem: undefined };
}

function takeStep(all: readonly Seal[], prunedThrough: number) {
  const seals: Seal[] = [];
  let eventCount = 0;
  for (const seal of all) {
    if (eventCount >= STEP.events) break;
    seals.push(seal);
    // A forged count must not size a query.
    if (seal.number > prunedThrough) eventCount += Math.min(Math.max(seal.eventCount, 0), STEP.events);
  }
  return { seals, eventCount };
}

function checkLink(previous: Seal, seal: Seal): string | undefined {
  if (seal.number !== previous.number + 1) return `Seal ${previous.number + 1} was removed.`;
  if (seal.hash === hashOf(previous, seal)) return undefined;
  return `Seal ${seal.number} does not fit the chain: it or the one before it was changed.`;
}

async function checkRun(sql: Sql, previous: Seal, seal: Seal, events: readonly SealedEvent[], prunedThrough: number) {
  if (seal.number <= prunedThrough) return events[0] && `Event ${events[0].id} was inserted among pruned events.`;
  if (events.length === seal.eventCount && digestOf(events) === seal.digest) return undefined;

  const { checksums } = only(
    await sql<{ checksums: Buffer }[]>`select checksums from audit_seal where number = ${seal.number}`,
  );
  const difference = firstDifference(checksums, events);
  const what = difference ? `Event ${difference.eventId} was ${difference.was}` : 'Events were altered';
  return `${what}, in seal ${seal.number} (events ${previous.lastEventId + 1} to ${seal.lastEventId}).`;
}
