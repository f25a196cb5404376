import { replaceMarkers } from './wrapper.ts';

const LINE_END = /\r\n?|[\u0085\u2028\u2029]/g;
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
