const PATIENCE_TICKS = 3;

/**
 * Tells when a new query would wait for seconds, whether the database is slow or every connection to it is taken.
 * It asks anew at each tick, so that one stalled connection does not pass for a slow database.
 */
export class DatabaseProbe {
  readonly #ping: () => Promise<void>;
  #sent = 0;
  #answered = 0;

  constructor(ping: () => Promise<void>) {
    this.#ping = ping;
  }

  get isSlow(): boolean {
    return this.#sent - this.#answered > PATIENCE_TICKS;
  }

  /** An idle server leaves its database alone. */
  tick(isIdle: boolean): void {
    if (isIdle && this.#sent === this.#answered) return;
    const number = ++this.#sent;
    // A database that fails at once keeps nobody waiting.
    const settle = () => {
      this.#answered = Math.max(this.#answered, number);
    };
    this.#ping().then(settle, settle);
  }
}
