/** Without `?`, which starts a trigraph, and `#`, `*` and `<`, which tools that only skim C take for code. */
const PLAIN = /[\w .,:/{}-]/;

/** The one way for a value to get into C. Text becomes one line of ASCII that holds its UTF-8 bytes. */
export function cLiteral(value: string | number | boolean): string {
  if (typeof value !== 'string') return String(value);
  return `"${Array.from(new TextEncoder().encode(value), escapeByte).join('')}"`;
}

export function cFloat(value: number): string {
  return `${Number.isInteger(value) ? value.toFixed(1) : value}f`;
}

function escapeByte(byte: number): string {
  const character = String.fromCharCode(byte);
  if (character === '"' || character === '\\') return `\\${character}`;
  // An octal escape ends after three digits; a hexadecimal one would swallow the text after it.
  return PLAIN.test(character) ? character : `\\${byte.toString(8).padStart(3, '0')}`;
}
