import { refuse } from '@holdpoint/domain';
import { OVERLOADED } from './overloaded.ts';
import { Rate } from './rate.ts';
import { type ShareLimits, Shares } from './shares.ts';

/** What costs a server, or a host that it calls, far more than the request costs its sender. */
export const COSTLY_WORK = {
  passwords: { what: 'passwords', perMinute: 120, each: 16, all: 64 },
  links: { what: 'links', perMinute: 600, each: 64, all: 256, assured: 1 },
  repositories: { what: 'repository checks', perMinute: 600, each: 16, all: 64, assured: 1 },
  searches: { what: 'searches', perMinute: 6000, each: 8, all: 64, assured: 1 },
  texts: { what: 'MML texts', perMinute: 1200, each: 256, all: 1024, assured: 1 },
  models: { what: 'calls to a model', perMinute: 300, each: 64, all: 256, assured: 1 },
} satisfies Record<string, ShareLimits & { what: string; perMinute: number }>;

export type WorkKind = keyof typeof COSTLY_WORK;

/** Counts one server's costly work by who asked for it: a person, or else a network. */
export class CostlyWork {
  readonly #counts = new Map<WorkKind, { rate: Rate; shares: Shares }>();

  /** Refuses, or gives what to dispose of once the work is done. */
  begin(kind: WorkKind, asker: string): Disposable {
    const limits = COSTLY_WORK[kind];
    const counts = this.#counts.get(kind) ?? { rate: new Rate(limits.perMinute), shares: new Shares(limits) };
    this.#counts.set(kind, counts);
    const { rate, shares } = counts;

    const seconds = rate.secondsToWait(asker);
    const outcome = seconds > 0 ? 'each' : shares.take(asker);
    if (outcome === 'all') throw OVERLOADED;
    if (outcome === 'each')
      refuse('rate_limited', `Too many ${limits.what} in a short time. Try again in a moment.`, seconds || 1);
    rate.spend(asker);
    return { [Symbol.dispose]: () => shares.giveBack(asker) };
  }
}
