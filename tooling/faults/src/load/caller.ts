import { setTimeout as sleep } from 'node:timers/promises';
import type { Dispatcher } from 'undici';
import type { Random } from '../random.ts';
import { type Call, type Identity, STILL_OPEN, type Told } from './history.ts';
import { type AnswerOf, type InputOf, isRead, type Operation } from './operations.ts';
import { send } from './send.ts';
import { slownessOf } from './slowness.ts';

const PATIENCE_MS = 15_000;

/** What all callers share. */
export interface Network {
  servers: readonly { name: string; url: string }[];
  dispatcher: Dispatcher;
  history: Call[];
}

export interface Credentials {
  by: Identity;
  headers: Record<string, string>;
}

/** One thread of activity, with choices of its own. Once `signal` aborts, all that it waits for throws. */
export interface Actor {
  network: Network;
  random: Random;
  signal: AbortSignal;
}

export function pause({ network, random, signal }: Actor, leastMs: number, mostMs: number): Promise<void> {
  return sleep(random.between(leastMs, mostMs) * slownessOf(network.history), undefined, { signal });
}

let marks = 0;
/** A word that no other call has, by which the checker finds what became of this one. */
export const newMark = () => `mark${++marks}`;

/** Calls either server, as a load balancer would, and records what it is told. */
export class Caller {
  readonly #actor: Actor;
  readonly #credentials: Credentials;

  constructor(actor: Actor, credentials: Credentials) {
    this.#actor = actor;
    this.#credentials = credentials;
  }

  /** Each names another source, so that the limits on one address do not slow a run. */
  static stranger(actor: Actor): Caller {
    const source = `198.18.${actor.random.between(0, 255)}.${actor.random.between(0, 255)}`;
    return new Caller(actor, { by: { kind: 'stranger' }, headers: { 'x-forwarded-for': source } });
  }

  async once<Op extends Operation>(op: Op, input: InputOf<Op>): Promise<Told<AnswerOf<Op>>> {
    const { network, random, signal } = this.#actor;
    const { by, headers } = this.#credentials;
    signal.throwIfAborted();
    const { name: server, url } = random.pick(network.servers);
    const call = { op, by, server, input, sentAt: performance.now(), ...STILL_OPEN };
    network.history.push(call as Call);

    const hangUp = new AbortController();
    const abort = () => hangUp.abort();
    const timer = setTimeout(abort, PATIENCE_MS);
    signal.addEventListener('abort', abort);
    const told = await send(op, input ?? {}, { url, headers, ...network, signal: hangUp.signal }).catch(
      (error): Told<never> => ({ outcome: 'unknown', code: error.name === 'AbortError' ? 'hung up' : 'no answer' }),
    );
    clearTimeout(timer);
    signal.removeEventListener('abort', abort);

    // No rule looks at what was read, and a long run reads a lot.
    Object.assign(call, { code: undefined }, told, isRead(op) && { answer: undefined }, { endedAt: performance.now() });
    signal.throwIfAborted();
    return told as Told<AnswerOf<Op>>;
  }

  /** Sends the same call again until it is accepted or refused. */
  async untilTold<Op extends Operation>(op: Op, input: InputOf<Op>): Promise<Told<AnswerOf<Op>>> {
    for (let tries = 1; ; tries++) {
      const told = await this.once(op, input);
      if (told.outcome !== 'unknown') return told;
      await pause(this.#actor, 0, Math.min(30 * tries, 400));
    }
  }

  /** For a call that is safe to repeat. Sometimes it is even sent twice at once. */
  repeat<Op extends Operation>(op: Op, input: InputOf<Op>): Promise<Told<AnswerOf<Op>>[]> {
    const copies = this.#actor.random.percent(15) ? [input, input] : [input];
    return Promise.all(copies.map((copy) => this.untilTold(op, copy)));
  }

  /** For a call that the product has no reason to refuse. */
  async demand<Op extends Operation>(op: Op, input: InputOf<Op>): Promise<AnswerOf<Op>> {
    const told = await this.untilTold(op, input);
    if (told.outcome !== 'accepted') throw new Error(`${op} was refused with ${told.code}.`);
    return told.answer;
  }

  /** Presses a button: sometimes twice, and again if no answer came. Answers whether a press was accepted. */
  async click<Op extends Operation>(op: Op, input: () => InputOf<Op>): Promise<boolean> {
    const presses = this.#actor.random.percent(30) ? [input(), input()] : [input()];
    const told = await Promise.all(presses.map((press) => this.once(op, press)));
    if (told.every(({ outcome }) => outcome === 'unknown')) told.push(await this.once(op, input()));
    return told.some(({ outcome }) => outcome === 'accepted');
  }
}
