import type { Sql } from '../connection.ts';
import { type Head, ORIGIN, type Seal, selectSeals } from './chain.ts';

const DAY_MS = 24 * 3600_000;

/** What the operator knows that the database cannot vouch for. */
export interface Trusted {
  heads?: readonly Head[];
  /** Their limit on keeping events. */
  keptDays?: number | undefined;
}

/** Holds a chain against what the operator knows. With no kept head it has nothing to object to. */
export class Witness {
  readonly #heads: readonly Head[];
  readonly #numbers: ReadonlySet<number>;
  readonly #keptDays: number | undefined;
  /** Pruning up to this seal needs no objection: a kept head covers it, or one has been made. */
  #excusedThrough: number;

  static async of(sql: Sql, { heads = [], keptDays }: Trusted): Promise<Witness> {
    if (heads.length === 0) return new Witness(heads, keptDays, Infinity);
    const [oldest = ORIGIN] = await selectSeals(
      sql,
      sql`where number = ${Math.min(...heads.map((head) => head.number))}`,
    );
    return new Witness(heads, keptDays, oldest.prunedThrough);
  }

  private constructor(heads: readonly Head[], keptDays: number | undefined, excusedThrough: number) {
    this.#heads = heads;
    this.#numbers = new Set(heads.map(({ number }) => number));
    this.#keptDays = keptDays;
    this.#excusedThrough = excusedThrough;
  }

  objectTo({ number, hash }: Seal): string[] {
    const isOther =
      this.#numbers.has(number) && this.#heads.some((head) => head.number === number && head.hash !== hash);
    return isOther ? [`Seal ${number} is not the head that you kept: the chain was rewritten at or before it.`] : [];
  }

  /** Anyone who can write can append a seal that claims a pruning, so it must fit the limit, by this machine's clock. */
  objectToPruning({ number, eventCount, newestAt }: Seal): string[] {
    const days = this.#keptDays;
    if (number <= this.#excusedThrough || eventCount === 0) return [];
    if (days !== undefined && newestAt <= Date.now() - days * DAY_MS) return [];
    this.#excusedThrough = Infinity;
    return [
      `The events of seal ${number} were pruned since your head, but HOLDPOINT_KEEP_AUDIT_DAYS is ${days ?? 'not set'}.`,
    ];
  }

  objectToEnd(last: Head): string[] {
    return this.#heads
      .filter(({ number }) => number > last.number)
      .map(({ number }) => `The chain was cut off: it ends at seal ${last.number}, before your head ${number}.`);
  }
}
