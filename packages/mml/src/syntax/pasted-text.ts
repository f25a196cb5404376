import { replaceMarkers } from './wrapper.ts';

export const LINE_END = /\r\n?|[\n\u0085\u2028\u2029]/g;
const INVISIBLE = /[\u00AD\u200B\u200E\u200F\u202A-\u202E\u2060\u2066-\u2069\uFEFF]/g;
const TERMINAL_COLOUR = /[^\P{Cc}\s]\[[\d;]{0,20}m/gu;
const ODD_SPACE = /[^\S\n ]/g;

/**
 * The text as if it had been typed into a plain editor. The wrapper turns into spaces, so that lines and columns stay
 * those that the author sees.
 */
export function plainText(pasted: string): string {
  const text = pasted
    .replace(LINE_END, '\n')
    .replace(INVISIBLE, '')
    .replace(TERMINAL_COLOUR, '')
    .replace(ODD_SPACE, ' ');
  return replaceMarkers(text, (marker) => ' '.repeat(marker.length));
}

const LEFT_OUT = new RegExp(`${INVISIBLE.source}|${TERMINAL_COLOUR.source}`, 'gu');

/** Where an offset into a plain line is in the line as it was pasted. */
export function pastedColumn(line: string, plainOffset: number): number {
  let offset = plainOffset;
  for (const { index, 0: removed } of line.matchAll(LEFT_OUT)) {
    if (index > offset) break;
    offset += removed.length;
  }
  return Math.min(offset, line.length);
}
