import type { AuditEvent } from '../audit.ts';
import { byId } from '../table.ts';

/** Credits that are held while a generation runs. They are spent only by settling. */
export interface Reservation {
  id: string;
  ownerId: number;
  credits: number;
  /** Ends it if its server never does. */
  expiresAt: Date;
}

/** One change of a balance. Entries are never changed or removed. */
export interface FluxEntry {
  ownerId: number;
  kind: 'grant' | 'generation';
  /** Negative where they were spent or taken back. */
  credits: number;
  /** After this entry. */
  balance: number;
  tokens: number | null;
  isEstimate: boolean;
  grantedBy: number | null;
  note: string;
  at: Date;
}

/** A generation that the provider may have billed the operator for, and that cost the person nothing. */
export interface WriteOff {
  ownerId: number;
  at: Date;
}

/** One person's Flux. Their reservations never add up to more than their balance. */
export interface Ledger {
  ownerId: number;
  balance: number;
  reservations: ReadonlyMap<string, Reservation>;
  /** The latest, oldest first. */
  writeOffs: readonly WriteOff[];
}

export interface LedgerChanges {
  entries: FluxEntry[];
  opened: Reservation[];
  closed: Reservation[];
  writtenOff: WriteOff[];
  events: AuditEvent[];
}

export function availableIn({ balance, reservations }: Ledger): number {
  return [...reservations.values()].reduce((left, { credits }) => left - credits, balance);
}

export function applyLedgerChanges(ledger: Ledger, { entries, opened, closed, writtenOff }: LedgerChanges): Ledger {
  const reservations = byId([...ledger.reservations.values(), ...opened]);
  for (const { id } of closed) reservations.delete(id);
  const balance = entries.at(-1)?.balance ?? ledger.balance;
  return { ownerId: ledger.ownerId, balance, reservations, writeOffs: [...ledger.writeOffs, ...writtenOff] };
}

export function mergeLedgerChanges(all: readonly LedgerChanges[]): LedgerChanges {
  return {
    entries: all.flatMap(({ entries }) => entries),
    opened: all.flatMap(({ opened }) => opened),
    closed: all.flatMap(({ closed }) => closed),
    writtenOff: all.flatMap(({ writtenOff }) => writtenOff),
    events: all.flatMap(({ events }) => events),
  };
}
