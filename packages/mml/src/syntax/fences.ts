import { KEYWORD } from './keywords.ts';

/** The text between two fences, or between a fence and an end of the file. */
export interface Stretch {
  start: number;
  end: number;
  /** It is inside a pair of fences. */
  isCode: boolean;
}

const MARKS = '(?:`{3,}|~{3,})';
const LANGUAGE = `(?!${KEYWORD})[a-z][\\w+-]*`;
/** At a line's start, or between a brace and the line's end: so never inside a value. */
const FENCE = new RegExp(`^ *(${MARKS})(?:${LANGUAGE})?|(?<=\\};?) *(${MARKS})(?= *$)`, 'gim');

/** Turns the fences, and nothing else, into spaces. A text without fences has no stretches. */
export function removeFences(fenced: string): { text: string; stretches: Stretch[] } {
  const stretches: Stretch[] = [];
  let start = 0;
  let opening = '';
  const text = fenced.replace(FENCE, (fence, atLineStart: string | undefined, afterBrace: string, at: number) => {
    const marks = atLineStart ?? afterBrace;
    stretches.push({ start, end: at, isCode: opening !== '' });
    start = at + fence.length;
    if (!opening) opening = marks;
    else if (marks.startsWith(opening)) opening = '';
    return ' '.repeat(fence.length);
  });
  if (stretches.length > 0) stretches.push({ start, end: text.length, isCode: opening !== '' });
  return { text, stretches };
}
