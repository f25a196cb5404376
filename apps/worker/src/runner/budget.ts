import type { RunnerConfig } from './config/schema.ts';
import { blocked } from './endings.ts';
import { spell } from './markdown.ts';

export interface Spent {
  ms: number;
  /** Undefined until an agent reports a cost: unknown is not zero. */
  usd?: number | undefined;
}

type Usage = { input_tokens?: number; output_tokens?: number; cost_usd?: number };

/** What a task may take, in time and money, and what it has taken. Its signal ends the work, but not the report of it. */
export class Budget {
  readonly signal: AbortSignal;
  readonly #over = new AbortController();
  readonly kind: 'reply' | 'develop';
  readonly #caps: { ms: number; usd: number };
  #startedAt = performance.now();
  #timer: NodeJS.Timeout | undefined;
  #usd: number | undefined;
  #hasUnknownCost = false;
  #unreported: Usage = {};

  constructor(kind: 'reply' | 'develop', limits: RunnerConfig['limits'], outer: AbortSignal) {
    this.kind = kind;
    this.#caps = { ms: limits[`${kind}_time`], usd: limits[`${kind}_usd`] };
    this.signal = AbortSignal.any([outer, this.#over.signal]);
    this.resume({ ms: 0 });
  }

  get spent(): Spent {
    return { ms: performance.now() - this.#startedAt, usd: this.#usd };
  }

  /** Counts what an earlier go at the same task took, so that being interrupted earns no fresh allowance. */
  resume(before: Spent): void {
    this.#startedAt -= before.ms;
    this.#usd = before.usd;
    clearTimeout(this.#timer);
    const left = Math.max(0, this.#caps.ms - this.spent.ms);
    this.#timer = setTimeout(() => this.#reach(`time cap of ${spell(this.#caps.ms)}`, 'time'), left);
  }

  spend(usage: Usage): void {
    this.owe(usage);
    if (usage.cost_usd === undefined) return;
    this.#usd = (this.#usd ?? 0) + usage.cost_usd;
    if (this.#usd >= this.#caps.usd) this.#reach(`cost cap of ${dollars(this.#caps.usd)}`, 'usd');
  }

  noteUnknownCost(): void {
    this.#hasUnknownCost = true;
  }

  /** Adds to what the next post reports. */
  owe(usage: Usage): void {
    for (const key of ['input_tokens', 'output_tokens', 'cost_usd'] as const)
      if (usage[key] !== undefined) this.#unreported[key] = (this.#unreported[key] ?? 0) + usage[key];
  }

  takeUnreported(): Usage {
    const usage = this.#unreported;
    this.#unreported = {};
    return usage;
  }

  describeCost(): string {
    if (this.#usd === undefined) return 'unknown, since the agent reports none';
    return this.#hasUnknownCost
      ? `at least ${dollars(this.#usd)}, since not every turn reported one`
      : dollars(this.#usd);
  }

  #reach(cap: string, unit: 'time' | 'usd'): void {
    const setting = `\`limits.${this.kind}_${unit}\` in the runner's config`;
    this.#over.abort(blocked(`Stopped at the ${cap}. Ask for less at once, or raise ${setting}.`));
  }

  [Symbol.dispose](): void {
    clearTimeout(this.#timer);
  }
}

const dollars = (amount: number) => `$${amount.toFixed(amount > 0 && amount < 0.01 ? 4 : 2)}`;
