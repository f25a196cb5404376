import { quote, type Report } from '../report.ts';
import { nearest, suggest } from '../suggest.ts';
import { Asides } from './asides.ts';
import { reportEscapedLineEnd } from './escaped-lines.ts';
import type { Stretch } from './fences.ts';
import { KEYWORDS } from './keywords.ts';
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

const WORD = /[A-Za-z]*/y;
const NAME = /(?:[^\n{}; ]+| +(?![ #]|\/\/))*/y;
const QUOTES = /^["“„'‘](.*)["”“'’]$/;
const SEMICOLONS = /;+/y;
const FIRST_WORD = /\S*/y;
/** The rest of this line, and the lines after it that cannot start a block. */
const STRAY_TEXT = /.*(?:\n(?! *(?:PROJECT|MCU|MODULE)\b)[^\n{]*(?=\n|$))*/iy;

/** Gives every block that can be made out, so that one slip does not hide what else is wrong. */
export function parse(text: string, stretches: Stretch[], report: Report): Block[] {
  const scanner = new Scanner(text);
  const asides = new Asides(text, stretches);
  const blocks: Block[] = [];
  let lastBlockEnd = 0;
  let isInStrayText = false;
  for (scanner.skipBlank(); scanner.next && !report.isFull; scanner.skipBlank()) {
    if (scanner.skip(SEMICOLONS) || asides.skip(scanner, lastBlockEnd)) continue;
    const { at } = scanner;
    const block = parseBlock(scanner, report);
    if (block) {
      blocks.push(block);
      lastBlockEnd = scanner.at;
    } else {
      scanner.at = at;
      if (!isInStrayText) reportStrayText(at, scanner.take(FIRST_WORD), report);
      scanner.skip(STRAY_TEXT);
    }
    isInStrayText = !block;
  }
  asides.reportSkipped(report);
  return blocks;
}

function parseBlock(scanner: Scanner, report: Report): Block | undefined {
  const { at } = scanner;
  const keyword = scanner.take(WORD).toUpperCase();
  if (!keyword) return undefined;
  // Taken with the spaces before it, since they are what makes a // or # the start of a comment.
  const written = scanner.take(NAME).trimStart();
  const nameAt = scanner.at - written.length;
  const name = written.trimEnd().replace(QUOTES, '$1') || undefined;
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
  else if (word.startsWith('\\n')) reportEscapedLineEnd(at, report);
  else {
    const fix = 'Remove the text, or start each of its lines with // to make it a comment.';
    report.add('syntax', at, `Expected PROJECT, MCU or MODULE, but found ${quote(word)}.`, fix);
  }
}
