import type { SearchTerm } from './query.ts';
import { findWords, fold } from './words.ts';

const BEFORE = 40;
const LENGTH = 200;

/** Plain text in pieces, so that nothing has to be parsed, or trusted, to show what matched. */
export type Marked = { text: string; isMatch: boolean }[];

export type StemmedTerm = SearchTerm & { stem: string };

export function markMatches(text: string, terms: readonly StemmedTerm[]): Marked {
  const pieces: Marked = [];
  let end = 0;
  for (const { 0: word, index } of findWords(text)) {
    const folded = fold(word);
    if (!terms.some((term) => (term.isPrefix ? folded.startsWith(rootOf(term)) : folded === term.word))) continue;
    pieces.push({ text: text.slice(end, index), isMatch: false }, { text: word, isMatch: true });
    end = index + word.length;
  }
  return [...pieces, { text: text.slice(end), isMatch: false }].filter((piece) => piece.text !== '');
}

/** One line from round the first match. A match that only folding reveals is not looked for: the text's start is shown. */
export function snippetOf(text: string, terms: readonly StemmedTerm[]): Marked {
  const roots = terms.map((term) => rootOf(term).replaceAll('е', '[её]') + (term.isPrefix ? '' : '(?![\\p{L}\\p{N}])'));
  const first = text.search(new RegExp(`(?<![\\p{L}\\p{N}])(?:${roots.join('|')})`, 'iu'));
  const start = Math.max(0, first - BEFORE);
  const isCutShort = start + LENGTH < text.length;

  let line = text.slice(start, start + LENGTH).replace(/\s+/g, ' ');
  if (start > 0) line = `…${line.replace(/^[^ ]{0,15} |^\p{Surrogate}/u, '')}`;
  if (isCutShort) line = `${line.replace(/ [^ ]{0,15}$|\p{Surrogate}$/u, '')}…`;
  return markMatches(line.trim(), terms);
}

/** What the word shares with its stem, which need not be a word: "happy" has "happi". */
function rootOf({ word, stem }: StemmedTerm): string {
  let length = 0;
  while (length < stem.length && word[length] === stem[length]) length++;
  return length > 1 ? word.slice(0, length) : word;
}
