const LONGEST_QUOTE = 300;
/** A word that shares this many characters in a row with the token may be an echo of it, masked or cut short. */
const RUN = 5;
/** A longer word may be the token in some encoding. */
const LONGEST_WORD = 31;

/** A provider's words, made fit to show: one short line, in which nothing resembles the token. */
export function withoutToken(text: string, token: string | null): string {
  const words = text.slice(0, 4 * LONGEST_QUOTE).match(/[^\s\p{C}]+/gu) ?? [];
  return words
    .map((word) => (token && resembles(word, token) ? '…' : word))
    .join(' ')
    .slice(0, LONGEST_QUOTE)
    .toWellFormed();
}

function resembles(word: string, token: string): boolean {
  if (word.length > LONGEST_WORD || word.includes(token)) return true;
  for (let at = 0; at + RUN <= word.length; at++) if (token.includes(word.slice(at, at + RUN))) return true;
  return false;
}
