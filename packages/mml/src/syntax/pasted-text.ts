import { replaceMarkers } from './wrapper.ts';

const LINE_END = /\r\n?|[\u0085\u2028\u2029]/g;
const INVISIBLE = /[\u00AD\u200B\u200E\u200F\u202A-\u202E\u2060\u2066-\u2069\uFEFF]/g;
const TERMINAL_COLOUR = /[^\P{Cc}\s]\[[\d;]{0,20}m/gu;
const ODD_SPACE = /[^\S\n ]/g;
const FENCE = /^( *(?:`{3,}|~{3,})[\w-]*)/m;
const BLOCK_HEAD = /^ *[A-Za-z]+(?: +[^\s{]+)?\s*\{/m;

/**
 * The text as if it had been typed into a plain editor. What is not MML turns into spaces, so that lines and columns
 * stay those that the author sees.
 */
export function plainText(pasted: string): string {
  const text = pasted
    .replace(LINE_END, '\n')
    .replace(INVISIBLE, '')
    .replace(TERMINAL_COLOUR, '')
    .replace(ODD_SPACE, ' ');
  const parts = replaceMarkers(text, blank).split(FENCE);
  if (parts.length === 1) return parts.join('');
  // Fences come with a chat's prose. Whatever holds a block is kept, inside a fence or not, so that none is lost.
  return parts.map((part) => (part.includes('{') && BLOCK_HEAD.test(part) ? part : blank(part))).join('');
}

function blank(text: string): string {
  return text.includes('\n') ? text.replace(/[^\n]/g, ' ') : ' '.repeat(text.length);
}
