import type { AuditEvent, Decision, Given, IdKind } from '@holdpoint/domain';
import type { Query, Sql } from '../connection.ts';
import type { Hint } from '../feed/hint.ts';
import type { Lockable } from '../locks.ts';
import type { Selected, Selection } from '../selection.ts';

export interface Recorded {
  events: AuditEvent[];
}

/** The commands of a batch that are for one board, workspace or ledger. */
export interface Parcel<Command> {
  id: number;
  commands: readonly Command[];
}

/** What a parcel's commands changed, taken together. */
export interface Changed<Changes> {
  id: number;
  changes: Changes;
}

/** Something with one writer at a time, and rules of its own: a board, or a person's workspace or ledger. */
export interface Aggregate<Command, State, Changes extends Recorded, Rows> {
  name: Lockable;
  /** The statements that load for all parcels at once. They share a round trip with the locks. */
  select(sql: Sql, parcels: readonly Parcel<Command>[]): Selection<Rows>;
  /** Picks one parcel's state out of the rows. The rarer commands have to ask for more. */
  assemble(sql: Sql, rows: Selected<Rows>, parcel: Parcel<Command>): Promise<State>;
  /** The ids to draw along with the load. */
  newIds(command: Command): readonly IdKind[];
  decide(state: State, command: Command, given: Given): Decision<unknown, Changes>;
  apply(state: State, changes: Changes): State;
  merge(all: readonly Changes[]): Changes;
  write(sql: Sql, changed: readonly Changed<Changes>[]): Query[];
  hints(id: number, changes: Changes): Hint[];
  /** Whether a command would outdate what was loaded for others in its parcel. */
  goesAlone(command: Command): boolean;
}
