import { wishFor } from '../rig/model.ts';
import { type Actor, Caller, newMark, pause } from './caller.ts';
import type { Team } from './team.ts';

/** More than any grant buys. */
const GREEDY_TOKENS = 1_000_000;

/** People start several generations at once on small balances, while the administrator grants Flux and takes it back. */
export async function spendFlux(actor: Actor, { owner, approver, guest }: Team): Promise<never> {
  const { random } = actor;
  const admin = new Caller(actor, owner);
  // No two generations use the same number.
  let tokens = 4000;
  for (; ; await pause(actor, 500, 1500)) {
    const person = random.pick([owner, approver, guest]);
    const grant = (credits: number) => admin.once('flux.grant', { personId: person.id, credits, note: newMark() });
    const generate = () =>
      new Caller(actor, person).once('ai.generate', {
        description: wishFor(++tokens + (random.percent(25) ? GREEDY_TOKENS : 0)),
      });

    await grant(random.between(5, 45));
    await Promise.all([generate(), generate(), generate(), random.percent(50) && grant(-random.between(1, 40))]);
  }
}
