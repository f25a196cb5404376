import type { Command } from '../decide.ts';
import { refuse } from '../refusal.ts';

export interface IdempotencyKey {
  personId: number;
  key: string;
  /** Equal for equal calls. */
  digest: string;
}

export interface UsedKey extends IdempotencyKey {
  boardId: number;
  /** The topic or post that the call made. */
  madeId: number;
}

/** Carries out a command that makes something, unless this person already did under this key, and gives that thing's id. */
export const once = (command: Command<number>, sent: IdempotencyKey): Command<number> => ({
  needs: { idempotencyKey: sent, ...command.needs },
  apply(draft) {
    const earlier = draft.usedKeys.find(({ personId, key }) => personId === sent.personId && key === sent.key);
    if (earlier && earlier.digest !== sent.digest) {
      refuse('idempotency_conflict', 'Something else was sent under this idempotency key. Give each message its own.');
    }
    if (earlier) return earlier.madeId;
    const madeId = command.apply(draft);
    draft.newKeys.push({ boardId: draft.board.id, madeId, ...sent });
    return madeId;
  },
});
