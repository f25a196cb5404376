import { OperatorError } from '../operator-error.ts';
import { SECTION_END } from './header.ts';

/** Reads a stream section by section, holding one chunk at a time. */
export class Sections {
  readonly #chunks: AsyncIterator<Buffer>;
  #rest: Buffer = Buffer.alloc(0);

  constructor(chunks: AsyncIterable<Buffer>) {
    this.#chunks = chunks[Symbol.asyncIterator]();
  }

  /** The next section, which must be read to its end before another is asked for. */
  async *next(): AsyncGenerator<Buffer> {
    for (;;) {
      if (!(await this.#fill())) throw mismatch();
      const chunk = this.#rest;
      const end = chunk.indexOf(SECTION_END);
      this.#rest = chunk.subarray(end === -1 ? chunk.length : end + 1);
      yield end === -1 ? chunk : chunk.subarray(0, end);
      if (end !== -1) return;
    }
  }

  /** Also makes gzip check its own sum, which comes last. */
  async demandEnd(): Promise<void> {
    if (await this.#fill()) throw mismatch();
  }

  async #fill(): Promise<boolean> {
    while (this.#rest.length === 0) {
      const { done, value } = await this.#chunks.next();
      if (done) return false;
      this.#rest = value;
    }
    return true;
  }
}

function mismatch() {
  return new OperatorError('The backup does not hold the tables that its header lists, so use another one.');
}
