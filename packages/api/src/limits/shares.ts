export interface ShareLimits {
  /** What one holder may have at a time. */
  each: number;
  /** What all may have together. */
  all: number;
  /** What a holder may have even when the others have taken it all. */
  assured?: number;
}

/** Something of which a server has only so much at a time, shared out so that no holder can take it all. */
export class Shares {
  readonly #limits: ShareLimits;
  readonly #held = new Map<string, number>();
  #total = 0;

  constructor(limits: ShareLimits) {
    this.#limits = limits;
  }

  /** Takes the amount, or else says which limit is in the way. */
  take(holder: string, amount = 1): 'taken' | 'each' | 'all' {
    const { each, all, assured = 0 } = this.#limits;
    const held = (this.#held.get(holder) ?? 0) + amount;
    if (held > each) return 'each';
    if (this.#total + amount > all && held > assured) return 'all';
    this.#held.set(holder, held);
    this.#total += amount;
    return 'taken';
  }

  giveBack(holder: string, amount = 1): void {
    const held = (this.#held.get(holder) ?? 0) - amount;
    if (held > 0) this.#held.set(holder, held);
    else this.#held.delete(holder);
    this.#total -= amount;
  }
}
