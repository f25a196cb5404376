import type { Report } from '../report.ts';
import type { Stretch } from './fences.ts';
import { KEYWORD } from './keywords.ts';
import { Scanner } from './scanner.ts';

const MAX_NOTES = 20;
const KEYWORD_LINE = new RegExp(`^[ ;]*${KEYWORD}`, 'im');
/** Capitals tell a misspelt or made-up keyword from the `else {` of another language. */
const UNKNOWN_HEAD = /^ *[A-Z]{3,}(?: +[\w-]+)?\s*\{/m;
const LIKE_MML = new RegExp(`[{}]|^ *(?:${KEYWORD}|\\w+: *\\S)`, 'im');

/**
 * What a chat's answer has round its MML: the stretches of prose and other code in which no block starts. The parser
 * asks only between blocks, because it alone knows which braces are in comments or quotes.
 */
export class Asides {
  readonly #text: string;
  readonly #stretches: Stretch[];
  readonly #toNote: Stretch[] = [];
  #next = 0;
  #counted = { at: 0, line: 1 };

  constructor(text: string, stretches: Stretch[]) {
    this.#text = text;
    this.#stretches = stretches;
  }

  /** Moves past the scanner's stretch if that is an aside. One that the last block reached into never is. */
  skip(scanner: Scanner, lastBlockEnd: number): boolean {
    let stretch = this.#stretches[this.#next];
    while (stretch && stretch.end <= scanner.at) stretch = this.#stretches[++this.#next];
    if (!stretch || stretch.start > scanner.at) return false;
    this.#next++;
    if (stretch.start < lastBlockEnd || this.#startsBlock(stretch)) return false;
    if (stretch.isCode || LIKE_MML.test(this.#textOf(stretch))) this.#toNote.push(stretch);
    scanner.at = stretch.end;
    return true;
  }

  /** Only plain prose is skipped without a note. */
  reportSkipped(report: Report): void {
    const fix = 'If it belongs to the device, write it as a block that starts its line, like MODULE led { pin: 13 }.';
    for (const stretch of this.#toNote.slice(0, MAX_NOTES)) {
      const { at, first, last } = this.#place(stretch);
      const lines = first === last ? `Line ${first} is` : `Lines ${first} to ${last} are`;
      report.add('text_skipped', at, `${lines} not read as MML.`, fix);
    }
    const [next, final] = [this.#toNote[MAX_NOTES], this.#toNote.at(-1)];
    if (!next || !final) return;
    const { at, first, last } = this.#place({ ...next, end: final.end });
    report.add('text_skipped', at, `More of lines ${first} to ${last} is not read as MML.`, fix);
  }

  #startsBlock(stretch: Stretch): boolean {
    const text = this.#textOf(stretch);
    const keywordAt = text.search(KEYWORD_LINE);
    if (keywordAt !== -1 && (text.includes('{', keywordAt) || this.#isBeforeBrace(stretch))) return true;
    return UNKNOWN_HEAD.test(text);
  }

  /** A fence may stand between a block's head and its brace. */
  #isBeforeBrace({ end }: Stretch): boolean {
    const scanner = new Scanner(this.#text);
    scanner.at = end;
    scanner.skipBlank();
    return scanner.next === '{';
  }

  #textOf({ start, end }: Stretch): string {
    return this.#text.slice(start, end);
  }

  /** Stretches must come in the order of the text, so that its lines are counted only once. */
  #place(stretch: Stretch) {
    const text = this.#textOf(stretch);
    const at = stretch.end - text.trimStart().length;
    const first = this.#counted.line + lineEnds(this.#text.slice(this.#counted.at, at));
    this.#counted = { at, line: first };
    return { at, first, last: first + lineEnds(text.trim()) };
  }
}

const lineEnds = (text: string) => text.split('\n').length - 1;
