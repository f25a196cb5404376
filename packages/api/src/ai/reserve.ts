import { expectedTokens, type Usage, type Wish } from '@holdpoint/ai';
import { creditsFor, type Person, releaseFlux, reserveFlux, settleFlux, writeOffFlux } from '@holdpoint/domain';
import type { Services } from '../context.ts';

/** How long a reservation outlives its generation's time limit, for the settling to be committed. */
const GRACE_SECONDS = 30;

/** Holds Flux for one generation. Unless it is settled, releasing or disposing of it gives all of it back. */
export async function reserve({ store, log, generation, person: by }: Services & { person: Person }, wish: Wish) {
  const { tokensPerCredit, seconds } = generation;
  const tokens = expectedTokens(wish);
  const [least, most] = [creditsFor(tokens.least, tokensPerCredit), creditsFor(tokens.most, tokensPerCredit)];
  const id = await store.flux.change(by.id, reserveFlux({ by, least, most, seconds: seconds + GRACE_SECONDS }));
  const end = (how: typeof releaseFlux) =>
    store.flux
      .change(by.id, how(id, by))
      .catch((err) => log.warn({ err }, 'Could not release a reservation of Flux; it will expire.'));
  return {
    settle: (usage: Usage) => store.flux.change(by.id, settleFlux(id, { ...usage, by, tokensPerCredit })),
    release: () => end(releaseFlux),
    [Symbol.asyncDispose]: () => end(writeOffFlux),
  };
}
