import type { Report } from '../report.ts';
import type { Scanner } from './scanner.ts';

/** Text without its quotes, or a list. */
export type Value = string | string[];

export const QUOTE = /["“”„'‘’]/y;
const QUOTED = /["“”„](?:[^"“”\\\n]|\\.)*["“”]|['‘’](?:[^'‘’\\\n]|\\.)*['‘’]/y;
const ESCAPE = /\\(["“”'‘’\\])/g;
/** Up to the entry's end, a comment, or a comma that was meant as the entry's end. */
const BARE = /(?:[^;\n{}, ]+| +(?![ #]|\/\/)|,(?! *(?:[A-Za-z_]+ *:|[\n}]|$)))*/y;
const BARE_ITEM = /(?:[^;\n{}, [\]]+| +(?![ #]|\/\/))*/y;
const COMMENT_AHEAD = / +(?:#|\/\/)/y;

/** Reads what follows a key's colon. Gives nothing once it has reported why. */
export function parseValue(scanner: Scanner, report: Report): Value | undefined {
  const isComment = scanner.sees(COMMENT_AHEAD);
  scanner.skipSpaces();
  if (scanner.next === '[') return parseList(scanner, report);
  if (scanner.sees(QUOTE)) return parseQuoted(scanner, report);

  const text = isComment ? '' : scanner.take(BARE).trimEnd();
  if (text) return text;
  if (scanner.next === '{') report.add('syntax', scanner.at, 'Blocks do not nest.', 'Give each module its own block.');
  else if (isComment) report.add('syntax', scanner.at, 'A comment is in place of the value.', 'Quote the value.');
  else report.add('syntax', scanner.at, 'The value is missing.', 'Write it after the colon, on the same line.');
  return undefined;
}

function parseQuoted(scanner: Scanner, report: Report): string | undefined {
  const quoted = scanner.take(QUOTED);
  if (quoted) return quoted.slice(1, -1).replace(ESCAPE, '$1');
  report.add('syntax', scanner.at, 'This quote is never closed.', 'Close it on the same line.');
  return undefined;
}

function parseList(scanner: Scanner, report: Report): string[] | undefined {
  const at = scanner.at++;
  const items: string[] = [];
  for (scanner.skipBlank(); scanner.next !== ']'; scanner.skipBlank()) {
    const start = scanner.at;
    const item = scanner.sees(QUOTE) ? parseQuoted(scanner, report) : scanner.take(BARE_ITEM).trimEnd();
    if (item === undefined) return undefined;
    if (scanner.at === start) {
      report.add('syntax', at, 'This list is not closed, or has an empty place.', 'Write it like [a, b, c].');
      return undefined;
    }
    items.push(item);
    scanner.skipSpaces();
    if (scanner.next === ',') scanner.at++;
  }
  scanner.at++;
  return items;
}
