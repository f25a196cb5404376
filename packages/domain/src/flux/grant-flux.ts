import type { Person } from '../audit.ts';
import { refuse } from '../refusal.ts';
import type { LedgerCommand } from './decide.ts';
import { availableIn } from './ledger.ts';

export const MOST_FLUX = 1_000_000_000;

/** A negative grant takes credits back, which is how a slip is undone. Answers with the new balance. */
export const grantFlux = (grant: { by: Person; credits: number; note: string }): LedgerCommand<number> => ({
  apply(draft) {
    const { by, credits, note } = grant;
    const available = availableIn(draft.ledger);
    if (!Number.isInteger(credits) || credits === 0)
      refuse('bad_input', 'Grant a whole number of credits, other than 0.');
    if (-credits > available) refuse('wrong_state', `At most ${available} Flux can be taken back.`);
    if (draft.ledger.balance + credits > MOST_FLUX) refuse('wrong_state', `A balance is at most ${MOST_FLUX} Flux.`);
    draft.enter({ kind: 'grant', credits, tokens: null, isEstimate: false, grantedBy: by.id, note });
    draft.audit(by, 'flux.granted', { credits });
    return draft.ledger.balance;
  },
});
