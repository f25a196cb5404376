import { applyChanges, type BoardState, type Changes, type Command, decide, mergeChanges } from '@holdpoint/domain';
import type { Aggregate } from '../../change/aggregate.ts';
import { assembleState } from './assemble-state.ts';
import { hintsFor } from './hints.ts';
import { type BoardRows, selectRows } from './select-rows.ts';
import { writeChanges } from './write-changes.ts';

export const BOARD: Aggregate<Command<unknown>, BoardState, Changes, BoardRows> = {
  name: 'board',
  select: selectRows,
  assemble: assembleState,
  newIds: ({ needs }) => needs.newIds ?? [],
  decide,
  apply: applyChanges,
  merge: mergeChanges,
  write: writeChanges,
  hints: hintsFor,
  goesAlone: ({ needs }) => needs.deploys === 'changes' || needs.approvedWork === true,
};
