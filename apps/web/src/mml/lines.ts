import type { Diagnostic } from '@holdpoint/mml';

export interface Line {
  /** Null for a line that an update removes. */
  number: number | null;
  text: string;
  change?: 'added' | 'removed';
  diagnostics: Diagnostic[];
}

/** Stands for this many lines that are left out. */
export type Fold = { folded: number };

/** Lines end where the checker's do. An unusual line end stays on its line, so that it can be shown. */
const LINE_END = /\r?\n|(?<=[\u0085\u2028\u2029]|\r(?!\n))/;

export function splitLines(mml: string): string[] {
  const texts = mml.split(LINE_END);
  return texts.length > 1 && texts.at(-1) === '' ? texts.slice(0, -1) : texts;
}

export function linesOf(mml: string, diagnostics: Diagnostic[]): Line[] {
  const lines = splitLines(mml).map((text, index): Line => ({ number: index + 1, text, diagnostics: [] }));
  // One that points past the final line end belongs to the last line.
  for (const diagnostic of diagnostics) (lines[diagnostic.line - 1] ?? lines.at(-1))?.diagnostics.push(diagnostic);
  return lines;
}

/** Keeps the lines that changed or have a diagnostic, with `context` lines on either side. */
export function fold(lines: Line[], context: number): (Line | Fold)[] {
  const rows: (Line | Fold)[] = [];
  for (const [index, line] of lines.entries()) {
    const last = rows.at(-1);
    if (lines.slice(Math.max(0, index - context), index + context + 1).some(isNotable)) rows.push(line);
    else if (last && 'folded' in last) last.folded += 1;
    else rows.push({ folded: 1 });
  }
  return rows;
}

function isNotable({ change, diagnostics }: Line): boolean {
  return change !== undefined || diagnostics.length > 0;
}
