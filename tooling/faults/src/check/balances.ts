import { TOKENS_PER_CREDIT } from '../rig/rig.ts';
import type { Evidence } from './evidence.ts';
import { groupBy } from './group-by.ts';

const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);

/** Nobody ever spent or held more Flux than they had, and balances and boards' costs are the sums of their parts. */
export function* checkBalances({ rows }: Evidence): Generator<string> {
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

  for (const { id, spentMonth, spentMicroUsd } of rows.board) {
    const posts = rows.post.filter(
      (post) => post.boardId === id && post.createdAt.toISOString().slice(0, 7) === spentMonth,
    );
    const reported = sum(posts.map(({ usage }) => Math.round((usage?.costUsd ?? 0) * 1e6)));
    if (reported !== spentMicroUsd)
      yield `Board ${id} has spent ${spentMicroUsd / 1e6}, and its posts ${reported / 1e6}.`;
  }
}
