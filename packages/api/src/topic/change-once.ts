import { type Command, once, type Person } from '@holdpoint/domain';
import type { Store } from '@holdpoint/store';
import { sha256 } from '../auth/tokens.ts';

/** Carries out a command that makes a topic or a post. Under an idempotency key, a repeat only gets the first answer. */
export function changeOnce(
  { store, boardId, person }: { store: Store; boardId: number; person: Person },
  { idempotencyKey: key, ...input }: { idempotencyKey?: string | undefined },
  command: Command<number>,
): Promise<number> {
  const sent =
    key === undefined ? command : once(command, { personId: person.id, key, digest: sha256(JSON.stringify(input)) });
  const made = store.boards.change(boardId, sent);
  store.boards.expectTask(boardId, 'reply');
  return made;
}
