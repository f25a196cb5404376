import { Refusal } from './refusal.ts';

export type Decision<Result, Changes> =
  { ok: true; result: Result; changes: Changes } | { ok: false; refusal: Refusal };

/** Applies a command to a fresh draft. If it refuses, whatever it had changed goes with the draft. */
export function attempt<Result, Draft extends { changes: unknown }>(
  draft: Draft,
  apply: (draft: Draft) => Result,
): Decision<Result, Draft['changes']> {
  try {
    const result = apply(draft);
    return { ok: true, result, changes: draft.changes };
  } catch (error) {
    if (error instanceof Refusal) return { ok: false, refusal: error };
    throw error;
  }
}
