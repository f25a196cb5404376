import { applyChanges, type BoardState, type Changes, type Command, decide, mergeChanges } from '@holdpoint/domain';
import type { Aggregate } from '../../change/aggregate.ts';
import { hintsFor } from './hints.ts';
import { loadState } from './load-state.ts';
import { writeChanges } from './write-changes.ts';

export const BOARD: Aggregate<Command<unknown>, BoardState, Changes> = {
  load: loadState,
  decide,
  apply: applyChanges,
  merge: mergeChanges,
  write: writeChanges,
  hints: hintsFor,
  goesAlone: ({ needs }) => needs.deploys === 'changes' || needs.approvedWork === true,
};
