import type { Report } from '../report.ts';
import { KEYWORD } from './keywords.ts';

const QUOTED_VALUE = /: *(?:["“”„](?:[^"“”\\]|\\.)*|['‘’](?:[^'‘’\\]|\\.)*)/g;
/** Only where a line would end, since `C:\new` is a fair value. */
const ESCAPED_LINE_END = new RegExp(String.raw`(?<=[{};]) *\\+[rn]|\\n *${KEYWORD}`, 'i');

/** Reports a file that is one line because its line ends are written out. Any other error in it would mislead. */
export function hasEscapedLines(text: string, report: Report): boolean {
  if (text.trim().includes('\n')) return false;
  const at = text.replace(QUOTED_VALUE, (value) => '_'.repeat(value.length)).search(ESCAPED_LINE_END);
  if (at !== -1) reportEscapedLineEnd(at, report);
  return at !== -1;
}

export function reportEscapedLineEnd(at: number, report: Report): void {
  const message = 'A line break is written as a backslash and an n, as when JSON is escaped twice.';
  report.add('syntax', at, message, 'Put a real line break in place of each. In JSON, escape the text only once.');
}
