import { wordsOf } from './words.ts';

const MOST_WORDS = 12;

export interface SearchTerm {
  word: string;
  /** Whether longer words that start with it match too. */
  isPrefix: boolean;
}

/** What a person typed, as words that must all occur, and the topic that it may name. No character is an operator. */
export function readQuery(text: string): { terms: SearchTerm[]; topicId: number | null } {
  const terms = wordsOf(text).map((word) => ({ word, isPrefix: isWorthCompleting(word) }));
  const isNumber = terms.length === 1 && /^\d{1,15}$/.test(terms[0]?.word ?? '');
  return { terms: terms.slice(0, MOST_WORDS), topicId: isNumber ? Number(terms[0]?.word) : null };
}

/** One letter starts too many words, and 12 does not mean 1234. A short commit id may be all digits, though. */
function isWorthCompleting(word: string): boolean {
  return word.length > 1 && !/^\d{1,6}$/.test(word);
}
