import { TOKENS_PER_CREDIT } from '../rig/rig.ts';
import type { Evidence } from './evidence.ts';
import { groupBy } from './group-by.ts';
import type { Post, Rows } from './rows.ts';

const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);

/** Nobody ever spent or held more Flux than they had, and balances and costs are the sums of their parts. */
export function* checkBalances({ rows }: Evidence): Generator<string> {
  yield* checkFlux(rows);
  yield* checkCosts(rows);
}

function* checkFlux(rows: Rows): Generator<string> {
  const entries = groupBy(rows.fluxEntry, ({ ownerId }) => ownerId);
  const reservations = groupBy(rows.fluxReservation, ({ ownerId }) => ownerId);
  for (const { ownerId, balance, reserved } of rows.fluxAccount) {
    const entered = sum(entries.of(ownerId).map(({ credits }) => credits));
    const held = sum(reservations.of(ownerId).map(({ credits }) => credits));
    if (entered !== balance) yield `Person ${ownerId} has ${balance} Flux, and entries that add up to ${entered}.`;
    if (held !== reserved) yield `Person ${ownerId} has ${reserved} Flux reserved, and reservations of ${held}.`;
  }
  for (const { id, tokens, credits } of rows.fluxEntry)
    if (tokens !== null && -credits > Math.ceil(tokens / TOKENS_PER_CREDIT))
      yield `Entry ${id} charges ${-credits} Flux for ${tokens} tokens.`;

  const ofFlux = rows.auditEvent.filter(({ action }) => action.startsWith('flux.'));
  for (const [ownerId, events] of groupBy(ofFlux, (event) => event.ownerId)) {
    const open = new Map<string, number>();
    let balance = 0;
    for (const { id, action, detail } of events) {
      if (action === 'flux.granted') balance += detail.credits;
      else if (action === 'flux.reserved') open.set(detail.reservationId, detail.credits);
      else if (!open.delete(detail.reservationId)) yield `Event ${id} ends a reservation that was not open.`;
      if (action === 'flux.settled') balance -= detail.credits;
      const held = sum([...open.values()]);
      if (held > balance) yield `Person ${ownerId} had ${balance} Flux, with ${held} reserved (event ${id}).`;
    }
  }
}

const microUsd = (usd: unknown) => Math.round(Number(usd ?? 0) * 1e6);
const costOf = (posts: Post[]) => sum(posts.map(({ usage }) => microUsd(usage?.costUsd)));

function* checkCosts(rows: Rows): Generator<string> {
  for (const { id, spentMonth, spentMicroUsd } of rows.board) {
    const isCounted = ({ boardId, createdAt }: Post) =>
      boardId === id && createdAt.toISOString().startsWith(`${spentMonth}`);
    const reported = costOf(rows.post.filter(isCounted));
    if (reported !== spentMicroUsd)
      yield `Board ${id} has spent ${spentMicroUsd / 1e6}, and its posts ${reported / 1e6}.`;
  }

  // A task's cost is derived in the background, from the events up to its board's mark.
  const marks = new Map(rows.derivedUpTo.map(({ boardId, eventId }) => [boardId, eventId]));
  const derivedFrom = rows.auditEvent.filter(({ id, boardId }) => id <= (marks.get(boardId) ?? 0));
  const postIds = new Set(derivedFrom.map(({ detail }) => detail.postId));
  const posts = groupBy(
    rows.post.filter(({ id }) => postIds.has(id)),
    ({ taskId }) => taskId,
  );
  const costs = groupBy(rows.taskCost, ({ taskId }) => taskId);
  for (const { id } of rows.task) {
    const [derived, reported] = [sum(costs.of(id).map(({ costUsd }) => microUsd(costUsd))), costOf(posts.of(id))];
    if (derived !== reported) yield `Task ${id} has cost ${derived / 1e6}, and its posts ${reported / 1e6}.`;
  }
}
