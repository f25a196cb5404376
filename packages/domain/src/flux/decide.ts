import type { Actor, AuditEvent } from '../audit.ts';
import { attempt, type Decision } from '../decision.ts';
import type { Given } from '../given.ts';
import { applyLedgerChanges, type FluxEntry, type Ledger, type LedgerChanges } from './ledger.ts';

export interface LedgerCommand<Result = void> {
  apply(draft: LedgerDraft): Result;
}

/** One command's scratch copy of a ledger. */
export class LedgerDraft {
  readonly given: Given;
  readonly changes: LedgerChanges = { entries: [], opened: [], closed: [], writtenOff: [], events: [] };
  readonly #loaded: Ledger;

  constructor(ledger: Ledger, given: Given) {
    this.#loaded = ledger;
    this.given = given;
  }

  /** With this command's changes so far. */
  get ledger(): Ledger {
    return applyLedgerChanges(this.#loaded, this.changes);
  }

  /** The only way in which a balance moves. */
  enter(entry: Omit<FluxEntry, 'ownerId' | 'balance' | 'at'>): void {
    const { ownerId, balance } = this.ledger;
    this.changes.entries.push({ ...entry, ownerId, balance: balance + entry.credits, at: this.given.now });
  }

  audit(actor: Actor, action: AuditEvent['action'], detail: AuditEvent['detail']): void {
    this.changes.events.push({ actor, action, ownerId: this.#loaded.ownerId, detail });
  }
}

/** The one entry to a ledger's rules. */
export function decideInLedger<Result>(
  ledger: Ledger,
  command: LedgerCommand<Result>,
  given: Given,
): Decision<Result, LedgerChanges> {
  return attempt(new LedgerDraft(ledger, given), command.apply);
}
