import type { Person } from '../audit.ts';
import { LIMITS } from '../limits.ts';
import { refuse } from '../refusal.ts';
import { secondsAfter } from '../time.ts';
import { demandOwner, type WorkspaceCommand } from '../workspace/decide.ts';
import { addAgent } from './agent.ts';
import type { AgentLimits } from './quotas.ts';
import type { Scope } from './scopes.ts';

/** An agent's wish to be paired. It names an address, which need not have an account, and grants nothing. */
export interface Pairing {
  id: number;
  tokenSha256: string;
  ownerEmail: string;
  ownerUsernameHint: string | null;
  agentName: string;
  provider: string | null;
  scopes: Scope[];
  /** The network address that asked. */
  source: string;
  /** The agent that it became. */
  agentId: number | null;
  createdAt: Date;
}

export function expiryOf({ createdAt }: Pick<Pairing, 'createdAt'>): Date {
  return secondsAfter(createdAt, LIMITS.pairingSeconds);
}

/** `recent` holds the times of this source's pairings in the last minute, oldest first. */
export function demandPairingRate(recent: readonly Date[], now: Date): void {
  const blocking = recent.at(-LIMITS.pairingsPerMinute);
  if (!blocking) return;
  const seconds = Math.max(1, Math.ceil((secondsAfter(blocking, 60).getTime() - now.getTime()) / 1000));
  refuse(
    'rate_limited',
    `Over ${LIMITS.pairingsPerMinute} pairings a minute came from your address. Wait ${seconds} s.`,
    seconds,
  );
}

/** The pairing, if it is there for this address to confirm. Another's, a used one and an expired one all look missing. */
export function openPairing(pairing: Pairing | undefined, email: string, now: Date): Pairing {
  if (pairing?.ownerEmail === email && pairing.agentId === null && expiryOf(pairing) > now) return pairing;
  refuse(
    'not_found',
    `This link is not for ${email}, has been used, or is over an hour old. Ask the agent for a new one.`,
  );
}

interface ConfirmPairing {
  by: Person;
  address: { email: string; emailConfirmed: boolean };
  pairingSha256: string;
  /** Default: all that were asked for. */
  scopes?: readonly Scope[] | undefined;
  tokenSha256: string;
  limits: AgentLimits;
}

export const confirmPairing = (input: ConfirmPairing): WorkspaceCommand<number> => ({
  needs: { pairingSha256: input.pairingSha256, activeAgents: true },
  apply(draft) {
    const { by, address, tokenSha256, limits } = input;
    demandOwner(draft, by);
    const [found] = draft.pairings.where((pairing) => pairing.tokenSha256 === input.pairingSha256);
    const pairing = openPairing(found, address.email, draft.now);
    if (!address.emailConfirmed) refuse('address_not_confirmed', `Confirm that ${address.email} is yours first.`);
    const { scopes = pairing.scopes } = input;
    const unasked = scopes.find((scope) => !pairing.scopes.includes(scope));
    if (unasked) refuse('bad_input', `The agent did not ask for ${unasked}. You can grant fewer scopes, never more.`);

    const agentId = addAgent(
      draft,
      by,
      { name: pairing.agentName, provider: pairing.provider, scopes, tokenSha256 },
      limits,
    );
    draft.pairings.patch(pairing.id, { agentId });
    return agentId;
  },
});
