import { type Caller, OVERLOADED, Refusal, Shares } from '@holdpoint/api';
import type { GateLimits } from './gate-limits.ts';

type Kind = keyof GateLimits['waits'];

/** Counts long polls and streams by whose they are. They cost memory and a socket, and no time. */
export class Waits {
  readonly #limits: GateLimits['waits'];
  readonly #shares: Record<Kind, Shares>;

  constructor(limits: GateLimits['waits']) {
    const { worker, person, agent } = limits;
    this.#limits = limits;
    this.#shares = { worker: new Shares(worker), person: new Shares(person), agent: new Shares(agent) };
  }

  async hold<Result>(caller: Caller, wait: () => Promise<Result>): Promise<Result> {
    const [kind, holder] = holderOf(caller);
    const outcome = this.#shares[kind].take(holder);
    // Only a 503 tells a worker to wait before it asks again.
    if (outcome === 'all' || (outcome === 'each' && kind === 'worker')) throw OVERLOADED;
    if (outcome === 'each') {
      const message = `${this.#limits[kind].each} calls of yours are waiting already. Let one end first.`;
      throw new Refusal('rate_limited', message, 1);
    }
    try {
      return await wait();
    } finally {
      this.#shares[kind].giveBack(holder);
    }
  }
}

function holderOf(caller: Caller): [Kind, string] {
  if (caller.kind === 'anonymous') throw new Error('Only a known caller may wait.');
  if (caller.kind === 'worker') return ['worker', caller.id];
  return caller.kind === 'agent' ? ['agent', String(caller.agent.id)] : ['person', String(caller.account.id)];
}
