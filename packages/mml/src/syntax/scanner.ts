const BLANK = /[ \n]*/y;
const COMMENT = /(?:\/\/|#).*/y;
const SPACES = / */y;

/** A place in a text. Every pattern given to it must be sticky. */
export class Scanner {
  readonly text: string;
  at = 0;

  constructor(text: string) {
    this.text = text;
  }

  /** Empty at the end. */
  get next(): string {
    return this.text.charAt(this.at);
  }

  sees(pattern: RegExp): boolean {
    pattern.lastIndex = this.at;
    return pattern.test(this.text);
  }

  skip(pattern: RegExp): boolean {
    const isThere = this.sees(pattern);
    if (isThere) this.at = pattern.lastIndex;
    return isThere;
  }

  /** Empty when the pattern is not there. */
  take(pattern: RegExp): string {
    const start = this.at;
    this.skip(pattern);
    return this.text.slice(start, this.at);
  }

  skipSpaces(): void {
    this.skip(SPACES);
  }

  /** Spaces, line ends and comments. */
  skipBlank(): void {
    do this.skip(BLANK);
    while (this.skip(COMMENT));
  }
}
