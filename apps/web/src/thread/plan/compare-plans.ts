import { diffArrays, diffWordsWithSpace } from 'diff';

/** Comparing takes time with the square of the changes, and a model chooses how many those are. */
const LINE_BOUNDS = { maxEditLength: 400, timeout: 250 };
const WORD_BOUNDS = { maxEditLength: 60 };
const LONGEST_MARKED = 2000;

/** Lines that were all kept, removed or added. Joined, the parts are their text, and the marked ones are what differs. */
export interface Hunk {
  change: 'kept' | 'removed' | 'added';
  lineCount: number;
  parts: { text: string; isMarked: boolean }[];
}

/** The whole new plan, with the old one's removed lines in their places. Past the bounds, every line counts as replaced. */
export function comparePlans(earlier: string, plan: string): Hunk[] {
  const [before, after] = [linesOf(earlier), linesOf(plan)];
  const runs = diffArrays(before, after, LINE_BOUNDS) ?? [
    { value: before, added: false, removed: true },
    { value: after, added: true, removed: false },
  ];
  const texts = runs.map(({ value }) => value.join('\n'));

  return runs.map(({ value, added, removed }, index) => {
    const text = texts[index] ?? '';
    const words =
      (removed && runs[index + 1]?.added && compareWords(text, texts[index + 1])?.filter((word) => !word.added)) ||
      (added && runs[index - 1]?.removed && compareWords(texts[index - 1], text)?.filter((word) => !word.removed));
    return {
      change: added ? 'added' : removed ? 'removed' : 'kept',
      lineCount: value.length,
      parts: words
        ? words.map((word) => ({ text: word.value, isMarked: word.added || word.removed }))
        : [{ text, isMarked: false }],
    };
  });
}

export function linesOf(text: string): string[] {
  return text
    .replace(/[\r\n]$/, '')
    .replace(/\r$/, '')
    .split(/\r\n?|\n/);
}

function compareWords(before = '', after = '') {
  if (before.length + after.length > LONGEST_MARKED) return undefined;
  return diffWordsWithSpace(before, after, WORD_BOUNDS);
}
