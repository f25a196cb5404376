import { quote, type Report } from '../report.ts';
import { parseValue, QUOTE, type Value } from './parse-value.ts';
import type { Scanner } from './scanner.ts';

export interface Entry {
  key: string;
  at: number;
  /** Missing when it could not be read, which has been reported. */
  value: Value | undefined;
  valueAt: number;
  isQuoted: boolean;
}

const KEY = /[^\s:=;{}]*/y;
const SEMICOLONS = /;+/y;
const ENTRY_END = /[;\n}#]|\/\/|$/y;
const REST_OF_ENTRY = /[^;\n{}]*(?:\{[^{}]*\}?)?/y;
const NEXT_BLOCK = /(?:PROJECT|MCU|MODULE)(?: +[^\s:;{}]+)?\s*\{/iy;

/** Reads from a block's `{` to its `}`, or to the next block where that is missing. */
export function parseEntries(scanner: Scanner, report: Report): Entry[] {
  const opening = scanner.at++;
  const entries: Entry[] = [];
  while (!report.isFull) {
    scanner.skipBlank();
    if (scanner.skip(SEMICOLONS)) continue;
    if (scanner.next === '}') {
      scanner.at++;
      break;
    }
    if (!scanner.next || scanner.sees(NEXT_BLOCK)) {
      const fix = scanner.next ? 'Add } before the next block.' : 'Add }, or copy the text again if it was cut off.';
      report.add('syntax', opening, 'This block is never closed.', fix);
      break;
    }
    const entry = parseEntry(scanner, report);
    if (entry) entries.push(entry);
  }
  return entries;
}

function parseEntry(scanner: Scanner, report: Report): Entry | undefined {
  const { at } = scanner;
  const key = scanner.take(KEY);
  scanner.skipSpaces();
  const separator = scanner.next;
  if (!key || (separator !== ':' && separator !== '=')) {
    const fix = key.startsWith('/*') ? 'Start comments with // or #.' : 'Write entries like pin: 5.';
    report.add('syntax', at, `Expected key: value, but found ${quote(key || separator)}.`, fix);
    scanner.skip(REST_OF_ENTRY);
    return undefined;
  }
  if (separator === '=') report.add('syntax', scanner.at, 'A colon follows a key, not =.', 'Replace = with a colon.');

  const afterColon = ++scanner.at;
  scanner.skipSpaces();
  const valueAt = scanner.at;
  const isQuoted = scanner.sees(QUOTE);
  scanner.at = afterColon;
  const value = parseValue(scanner, report);
  scanner.skipSpaces();
  if (!scanner.sees(ENTRY_END)) recover(scanner, report, value !== undefined);
  return { key, at, value, valueAt, isQuoted };
}

function recover(scanner: Scanner, report: Report, hasValue: boolean): void {
  if (hasValue && scanner.next === ',') {
    report.add('syntax', scanner.at++, 'A comma does not end an entry.', 'Use ; or a new line, or quote the value.');
    return;
  }
  if (hasValue) report.add('syntax', scanner.at, 'The entry goes on after its value.', 'End it with ; or a new line.');
  scanner.skip(REST_OF_ENTRY);
}
