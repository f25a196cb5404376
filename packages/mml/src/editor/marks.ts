import type { Diagnostic } from '../diagnostic.ts';
import { LINE_END, pastedColumn } from '../syntax/pasted-text.ts';
import { type Token, tokenize } from './tokenize.ts';

/** A diagnostic with the stretch of the text that it is about, and what may be put there to fix it. */
export interface Mark extends Diagnostic {
  from: number;
  to: number;
  replacements: string[];
}

const QUOTED_NAME = /"([^"]+)"/;
const MEANT = /^Did you mean (\S+)\?/;
const OTHER_PINS = /^Use (.+), or leave \w+ out\.$/;

/** Places the diagnostics of `text` in it, as it is: with whatever the checker left out before counting columns. */
export function markDiagnostics(text: string, diagnostics: Diagnostic[]): Mark[] {
  const starts = [0, ...Array.from(text.matchAll(LINE_END), (end) => end.index + end[0].length)];
  const lines = text.split(LINE_END);
  const tokens: Token[][] = [];
  const lastColumns = new Map(diagnostics.map(({ line, column }) => [line, column]));

  return diagnostics.map((diagnostic) => {
    const index = Math.min(diagnostic.line, lines.length) - 1;
    const [line = '', start = 0] = [lines[index], starts[index]];
    const at = pastedColumn(line, diagnostic.column - 1);
    tokens[index] ??= tokenize(line, pastedColumn(line, lastColumns.get(diagnostic.line) ?? line.length));
    const token = tokens[index].find(({ from }) => from === at);
    const written = token ? line.slice(at, token.to) : (/^\S*/.exec(line.slice(at, at + 40))?.[0] ?? '');

    // Where the message names a part, as of `air.temprature > 28`, only that part is wrong.
    const part = findName(written, QUOTED_NAME.exec(diagnostic.message)?.[1]);
    const from = start + at + (part?.index ?? 0);
    const isExact = part !== undefined || (token?.kind === 'value' && !/[\s<>=]/.test(written));
    const replacements = isExact ? replacementsIn(diagnostic.fix) : [];
    return { ...diagnostic, from, to: from + (part?.[0] ?? written).length, replacements };
  });
}

function findName(written: string, name: string | undefined) {
  if (name === undefined) return undefined;
  if (name === written) return { index: 0, 0: written };
  return [...written.slice(0, 200).matchAll(/[\w-]+/g)].find(([word]) => word === name);
}

/** A fix is words, because agents and terminals read it too. Two of its forms name what to write. */
function replacementsIn(fix: string): string[] {
  const meant = MEANT.exec(fix)?.[1];
  return meant ? [meant] : (OTHER_PINS.exec(fix)?.[1]?.split(/, | or /) ?? []);
}
