import { fold } from './catalog/names.ts';
import { oneOf } from './report.ts';

const MAX_LISTED = 16;
const MAX_NAME = 64;

/** The fix for an unknown name: the nearest known one, or else the choice. */
export function suggest(name: string, known: readonly string[]): string {
  return suggester(known)(name);
}

/** For many names against one long list. */
export function suggester(known: readonly string[]): (name: string) => string {
  const folded = known.map(fold);
  const choice = known.length > MAX_LISTED ? `one of ${known.slice(0, MAX_LISTED).join(', ')} and so on` : oneOf(known);
  return (name) => {
    const near = nearest(name, known, folded);
    return near ? `Did you mean ${near}?` : `Use ${choice}.`;
  };
}

/** A known name that is a slip or two away, or that this one starts with or is the start of. */
export function nearest(name: string, known: readonly string[], folded = known.map(fold)): string | undefined {
  const typed = fold(name.slice(0, MAX_NAME));
  const find = (isNear: (other: string) => boolean) => known[folded.findIndex(isNear)];
  return (
    find((other) => isWithin(1, typed, other)) ??
    find((other) => typed.length > 4 && isWithin(2, typed, other)) ??
    find((other) => typed.length > 2 && (other.startsWith(typed) || typed.startsWith(other)))
  );
}

/** Whether so many insertions, deletions, replacements or swaps turn `a` from `i` on into `b` from `j` on. */
function isWithin(edits: number, a: string, b: string, i = 0, j = 0): boolean {
  if (Math.abs(a.length - i - (b.length - j)) > edits) return false;
  for (; i < a.length && a[i] === b[j]; i++) j++;
  if (i >= a.length && j >= b.length) return true;
  if (edits === 0) return false;
  const after = (inA: number, inB: number) => isWithin(edits - 1, a, b, i + inA, j + inB);
  return after(1, 1) || after(1, 0) || after(0, 1) || (a[i] === b[j + 1] && a[i + 1] === b[j] && after(2, 2));
}
