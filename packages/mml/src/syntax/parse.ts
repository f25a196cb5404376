import { quote, type Report } from '../report.ts';
import { nearest, suggest } from '../suggest.ts';
import { type Entry, parseEntries } from './parse-entries.ts';
import { Scanner } from './scanner.ts';

export interface Block {
  /** In capitals. A misspelt one is given as what it was meant to be. */
  keyword: string;
  at: number;
  name: string | undefined;
  nameAt: number;
  entries: Entry[];
}

const KEYWORDS = ['PROJECT', 'MCU', 'MODULE'];

const WORD = /[A-Za-z]*/y;
const NAME = /(?:[^\n{}; ]+| +(?![ #]|\/\/))*/y;
const QUOTES = /^["“„'‘](.*)["”“'’]$/;
const SEMICOLONS = /;+/y;
const FIRST_WORD = /\S*/y;
/** The rest of this line, and the lines after it that cannot start a block. */
const STRAY_TEXT = /.*(?:\n(?! *(?:PROJECT|MCU|MODULE)\b)[^\n{]*(?=\n|$))*/iy;

/** Gives every block that can be made out, so that one slip does not hide what else is wrong. */
export function parse(text: string, report: Report): Block[] {
  const scanner = new Scanner(text);
  const blocks: Block[] = [];
  let isInStrayText = false;
  for (scanner.skipBlank(); scanner.next && !report.isFull; scanner.skipBlank()) {
    if (scanner.skip(SEMICOLONS)) continue;
    const { at } = scanner;
    const block = parseBlock(scanner, report);
    if (block) blocks.push(block);
    else {
      scanner.at = at;
      if (!isInStrayText) reportStrayText(at, scanner.take(FIRST_WORD), report);
      scanner.skip(STRAY_TEXT);
    }
    isInStrayText = !block;
  }
  return blocks;
}

function parseBlock(scanner: Scanner, report: Report): Block | undefined {
  const { at } = scanner;
  const keyword = scanner.take(WORD).toUpperCase();
  if (!keyword) return undefined;
  scanner.skipSpaces();
  const nameAt = scanner.at;
  const name = scanner.take(NAME).trimEnd().replace(QUOTES, '$1') || undefined;
  scanner.skipBlank();
  const hasBraces = scanner.next === '{';
  const isKnown = KEYWORDS.includes(keyword);
  if (!hasBraces && !isKnown) return undefined;
  if (!hasBraces) report.add('syntax', at, `This ${keyword} has no braces.`, 'Add { }, with its entries inside.');
  if (!isKnown) report.add('unknown_keyword', at, `There is no block ${quote(keyword)}.`, suggest(keyword, KEYWORDS));
  const meant = isKnown ? keyword : (nearest(keyword, KEYWORDS) ?? keyword);
  return { keyword: meant, at, name, nameAt, entries: hasBraces ? parseEntries(scanner, report) : [] };
}

function reportStrayText(at: number, word: string, report: Report): void {
  if (word.startsWith('<<MWOS'))
    report.add('syntax', at, 'Half of the MWOS wrapper is missing.', 'Copy the text again: it may be cut off.');
  else {
    const fix = 'Remove the text, or start each of its lines with // to make it a comment.';
    report.add('syntax', at, `Expected PROJECT, MCU or MODULE, but found ${quote(word)}.`, fix);
  }
}
