const WORD = /[\p{L}\p{N}\p{M}\p{Default_Ignorable_Code_Point}]+/gu;
/** Invisible characters, and the accents that mark stress in Russian. */
const UNSEEN = /\p{Default_Ignorable_Code_Point}|\u0301/gu;
const LONGEST_WORD = 64;
/** With their stems, words of this size stay under the 1 MiB that PostgreSQL allows. Only text that folding expands has more. */
const MOST_BYTES = 500_000;

/** Text with the differences taken out that a reader would not type: case, width, ligatures, ё, invisible characters. */
export function fold(text: string): string {
  return text.normalize('NFKC').toLowerCase().replace(UNSEEN, '').replaceAll('ё', 'е');
}

/** Where each word stands in the text as it was written. */
export function findWords(text: string): IterableIterator<RegExpExecArray> {
  return text.matchAll(WORD);
}

/** The different words of a post or a query, folded. They hold only letters, digits and their marks. */
export function wordsOf(text: string): string[] {
  const words = new Set(fold(text).match(WORD)?.map(shorten));
  let room = MOST_BYTES;
  return [...words].filter((word) => {
    room -= /^\w+$/.test(word) ? word.length : 3 * word.length;
    return room >= 0;
  });
}

function shorten(word: string): string {
  return word.length > LONGEST_WORD ? [...word.slice(0, 2 * LONGEST_WORD)].slice(0, LONGEST_WORD).join('') : word;
}
