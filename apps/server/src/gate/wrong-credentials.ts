import type { IncomingHttpHeaders } from 'node:http';
import { bearerToken, Rate, Refusal } from '@holdpoint/api';

const MOST_KNOWN = 50_000;

/**
 * Tokens are too long to guess, but each wrong one costs a query. Once a network has sent too many, only tokens that
 * have worked here before are looked up, so a neighbour's flood shuts out nobody who was already at work.
 */
export class WrongCredentials {
  readonly #rate: Rate;
  #known = new Set<string>();
  #knownBefore = new Set<string>();

  constructor(perMinute: number) {
    this.#rate = new Rate(perMinute);
  }

  screen(network: string, headers: IncomingHttpHeaders): Refusal | undefined {
    const seconds = this.#rate.secondsToWait(network);
    const ending = seconds > 0 && endingOf(headers);
    if (!ending || this.#known.has(ending) || this.#knownBefore.has(ending)) return undefined;
    return new Refusal('rate_limited', 'Too many wrong credentials came from your network. Try again later.', seconds);
  }

  noteRight(headers: IncomingHttpHeaders): void {
    const ending = endingOf(headers);
    if (!ending) return;
    if (this.#known.size >= MOST_KNOWN) [this.#knownBefore, this.#known] = [this.#known, new Set()];
    this.#known.add(ending);
  }

  noteWrong(network: string, headers: IncomingHttpHeaders): void {
    const ending = endingOf(headers);
    if (!ending) return;
    this.#known.delete(ending);
    this.#knownBefore.delete(ending);
    this.#rate.spend(network);
  }
}

/** Enough to know a token again, and of no use to whoever reads the memory. A forged cookie costs no query. */
function endingOf({ 'x-mai-secret': secret, authorization }: IncomingHttpHeaders): string | undefined {
  const token = authorization && bearerToken(authorization);
  // Both, or a right token in one header would carry wrong ones in the other.
  return `${secret?.slice(-12) ?? ''}${token?.slice(-12) ?? ''}` || undefined;
}
