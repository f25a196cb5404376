/** More would be forgotten, the longest unused first, so that a flood of addresses cannot fill the memory. */
const MOST_HOLDERS = 50_000;
const MINUTE_MS = 60_000;

/** So many a minute for each holder, on this server. They may all be spent at once, and come back evenly. */
export class Rate {
  readonly #costMs: number;
  /** When each holder will have all of theirs again. Who has is not listed. */
  readonly #wholeAt = new Map<string, number>();
  #sweptAt = 0;

  constructor(perMinute: number) {
    this.#costMs = MINUTE_MS / perMinute;
  }

  /** Zero if the holder has one left. */
  secondsToWait(holder: string, now = performance.now()): number {
    const wholeAt = this.#wholeAt.get(holder) ?? now;
    return Math.max(0, Math.ceil(Math.floor(wholeAt + this.#costMs - MINUTE_MS - now) / 1000));
  }

  spend(holder: string, now = performance.now()): void {
    const wholeAt = Math.max(this.#wholeAt.get(holder) ?? now, now) + this.#costMs;
    this.#wholeAt.delete(holder);
    this.#wholeAt.set(holder, Math.min(wholeAt, now + MINUTE_MS));
    if (now - this.#sweptAt > MINUTE_MS || this.#wholeAt.size > MOST_HOLDERS) this.#sweep(now);
  }

  #sweep(now: number): void {
    this.#sweptAt = now;
    for (const [holder, wholeAt] of this.#wholeAt)
      if (wholeAt <= now || this.#wholeAt.size > MOST_HOLDERS / 2) this.#wholeAt.delete(holder);
  }
}
