import { type Diagnostic, type DiagnosticCode, type Problem, SEVERITIES } from './diagnostic.ts';

const MAX_ERRORS = 100;
const MAX_QUOTED = 40;

/** Collects the diagnostics of one run. Places are offsets into the text until the end. */
export class Report {
  readonly #found: (Problem & { at: number })[] = [];
  #errors = 0;

  get hasErrors(): boolean {
    return this.#errors > 0;
  }

  /** Loops over the input stop here, which also bounds the time that a hopeless file takes. */
  get isFull(): boolean {
    return this.#errors >= MAX_ERRORS;
  }

  add(code: DiagnosticCode, at: number, message: string, fix: string): void {
    if (this.isFull) return;
    if (SEVERITIES[code] === 'error') this.#errors++;
    this.#found.push({ code, at, message, fix });
  }

  /** In the order of the text. */
  diagnostics(text: string): Diagnostic[] {
    const found = this.#found.toSorted((a, b) => a.at - b.at);
    if (this.isFull) {
      const message = `Checking stopped after ${MAX_ERRORS} errors.`;
      found.push({ code: 'too_many_errors', at: found.at(-1)?.at ?? 0, message, fix: 'Fix these and check again.' });
    }
    let line = 1;
    let lineStart = 0;
    let lineEnd = text.indexOf('\n');
    return found.map(({ code, at, message, fix }) => {
      for (; lineEnd !== -1 && lineEnd < at; line++) {
        lineStart = lineEnd + 1;
        lineEnd = text.indexOf('\n', lineStart);
      }
      return { severity: SEVERITIES[code], line, column: at - lineStart + 1, code, message, fix };
    });
  }
}

/** The author's text as part of a message: short, and safe for a terminal or a database. */
export function quote(text: string): string {
  const shown = text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED)}…` : text;
  return `"${shown.replace(/\p{C}/gu, '\uFFFD')}"`;
}

/** "a, b or c". */
export function oneOf(words: readonly string[]): string {
  return words.length > 1 ? `${words.slice(0, -1).join(', ')} or ${words.at(-1)}` : words.join('');
}
