import type { Diagnostic } from '@holdpoint/mml';
import { diffArrays } from 'diff';
import { type Line, linesOf, splitLines } from './lines.ts';

/** Comparing takes time with the square of the changes, and an agent chooses how many those are. */
const BOUNDS = { maxEditLength: 2000, timeout: 250 };

/** The new text, with the old one's removed lines in their places. Past the bounds, every line counts as replaced. */
export function compare(base: string | null, mml: string, diagnostics: Diagnostic[]) {
  const [before, after] = [base === null ? [] : splitLines(base), linesOf(mml, diagnostics)];
  const texts = after.map(({ text }) => text);
  const found = diffArrays(before, texts, BOUNDS);
  const parts = found ?? [
    { value: before, added: false, removed: true },
    { value: texts, added: true, removed: false },
  ];

  let next = 0;
  const lines = parts.flatMap(({ value, added, removed }): Line[] => {
    if (removed) return value.map((text) => ({ number: null, text, change: 'removed', diagnostics: [] }));
    next += value.length;
    const kept = after.slice(next - value.length, next);
    return added ? kept.map((line) => ({ ...line, change: 'added' })) : kept;
  });
  return { lines, gaveUp: found === undefined };
}
