/** Up to 2,000 characters, ending with a line where there is one. */
const BLOCK = /.{1,2000}(?:\n|$)|.{1,2000}/gsu;

/** Browsers take time that grows with the square of a paragraph's length: 20 seconds for the worst 256 KiB. */
export function splitIntoBlocks(text: string): string[] {
  return text.match(BLOCK) ?? [];
}
