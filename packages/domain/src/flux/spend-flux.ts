import { type Actor, type Person, SYSTEM } from '../audit.ts';
import { refuse } from '../refusal.ts';
import { secondsAfter } from '../time.ts';
import type { LedgerCommand, LedgerDraft } from './decide.ts';
import { availableIn, type Reservation } from './ledger.ts';

export const DEFAULT_TOKENS_PER_CREDIT = 1000;

/** Failing and cancelling are free, so this is what bounds the operator's bill for them. */
export const WRITE_OFFS_PER_DAY = 20;
const DAY_SECONDS = 24 * 3600;

/** Rounded up, so that nothing is free. */
export function creditsFor(tokens: number, tokensPerCredit: number): number {
  return Math.max(1, Math.ceil(tokens / tokensPerCredit));
}

/**
 * Holds `most`, or all that is available if that is at least `least`: the worst case is many times the usual cost, and
 * asking for it in full would strand the end of every balance. Answers with the reservation's id.
 */
export const reserveFlux = (wish: {
  by: Person;
  least: number;
  most: number;
  seconds: number;
}): LedgerCommand<string> => ({
  apply(draft) {
    const { by, least, most, seconds } = wish;
    const { ownerId, balance } = draft.ledger;
    const available = availableIn(draft.ledger);
    if (balance < least) {
      refuse(
        'not_enough_flux',
        `This needs at least ${least} Flux, and you have ${balance}. Ask an administrator for more, or use your own API token in AI Settings.`,
      );
    }
    if (available < least)
      refuse('not_enough_flux', 'Your Flux is held by generations under way. Wait for one to end.');
    demandFewWriteOffs(draft);
    const [id, credits] = [draft.given.newClaimToken(), Math.min(most, available)];
    draft.changes.opened.push({ id, ownerId, credits, expiresAt: secondsAfter(draft.given.now, seconds) });
    draft.audit(by, 'flux.reserved', { reservationId: id, credits });
    return id;
  },
});

function demandFewWriteOffs({ ledger, given }: LedgerDraft): void {
  const blocking = ledger.writeOffs.at(-WRITE_OFFS_PER_DAY);
  if (!blocking) return;
  const seconds = Math.ceil((secondsAfter(blocking.at, DAY_SECONDS).getTime() - given.now.getTime()) / 1000);
  if (seconds <= 0) return;
  refuse(
    'rate_limited',
    `${WRITE_OFFS_PER_DAY} of your generations were cancelled or failed within a day. Wait ${Math.ceil(seconds / 3600)} h, or use your own API token in AI Settings.`,
    seconds,
  );
}

export interface Bill {
  by: Person;
  tokens: number;
  isEstimate: boolean;
  tokensPerCredit: number;
}

/**
 * Charges for the tokens, and answers with the charge. What neither the reservation nor the free credits cover is the
 * operator's loss, as is all of it if the reservation has expired.
 */
export const settleFlux = (reservationId: string, bill: Bill): LedgerCommand<number> => ({
  apply(draft) {
    const { by, tokens, isEstimate, tokensPerCredit } = bill;
    const reservation = draft.ledger.reservations.get(reservationId);
    if (!reservation) return 0;
    draft.changes.closed.push(reservation);
    const credits = Math.min(creditsFor(tokens, tokensPerCredit), availableIn(draft.ledger));
    draft.enter({ kind: 'generation', credits: -credits, tokens, isEstimate, grantedBy: null, note: '' });
    draft.audit(by, 'flux.settled', { reservationId, credits, tokens });
    return credits;
  },
});

/** For a generation that the provider turned away, which costs nobody anything. */
export const releaseFlux = (reservationId: string, by: Person): LedgerCommand => ({
  apply(draft) {
    const reservation = draft.ledger.reservations.get(reservationId);
    if (reservation) close(draft, reservation, by, 'flux.released');
  },
});

/** Like releasing, where the model had been put to work. */
export const writeOffFlux = (reservationId: string, by: Person): LedgerCommand => ({
  apply(draft) {
    const reservation = draft.ledger.reservations.get(reservationId);
    if (!reservation) return;
    close(draft, reservation, by, 'flux.written_off');
    draft.changes.writtenOff.push({ ownerId: reservation.ownerId, at: draft.given.now });
  },
});

/** For generations whose server died. */
export const expireFlux = (): LedgerCommand => ({
  apply(draft) {
    for (const reservation of draft.ledger.reservations.values()) {
      if (reservation.expiresAt <= draft.given.now) close(draft, reservation, SYSTEM, 'flux.expired');
    }
  },
});

/** For a restored ledger: the generations that these were held for ran on a server that is gone. */
export const releaseAllFlux = (): LedgerCommand => ({
  apply(draft) {
    for (const reservation of draft.ledger.reservations.values()) close(draft, reservation, SYSTEM, 'flux.released');
  },
});

function close(draft: LedgerDraft, reservation: Reservation, actor: Actor, action: `flux.${string}`): void {
  draft.changes.closed.push(reservation);
  draft.audit(actor, action, { reservationId: reservation.id, credits: reservation.credits });
}
