import type { AuditEvent, Decision, Given } from '@holdpoint/domain';
import type { Query, Transaction } from '../connection.ts';
import type { Hint } from '../feed/hint.ts';

export interface Recorded {
  events: AuditEvent[];
}

/** Something with one writer at a time, and rules of its own: a board, or a person's workspace. */
export interface Aggregate<Command, State, Changes extends Recorded> {
  /** Locks it, and loads what the commands need, with the database's time. */
  load(sql: Transaction, id: number, commands: readonly Command[]): Promise<{ state: State; now: Date }>;
  decide(state: State, command: Command, given: Given): Decision<unknown, Changes>;
  apply(state: State, changes: Changes): State;
  merge(all: readonly Changes[]): Changes;
  write(sql: Transaction, id: number, changes: Changes): Query[];
  hints(id: number, changes: Changes): Hint[];
  /** Whether a command would outdate what was loaded for others in its batch. */
  goesAlone(command: Command): boolean;
}
