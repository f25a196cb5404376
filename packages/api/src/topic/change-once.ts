import type { Command, Person } from '@holdpoint/domain';
import type { Store } from '@holdpoint/store';
import { sha256 } from '../auth/tokens.ts';

/** Carries out a command that makes a topic or a post. Under an idempotency key, a repeat only gets the first answer. */
export function changeOnce(
  { store, boardId, person }: { store: Store; boardId: number; person: Person },
  { idempotencyKey: key, ...input }: { idempotencyKey?: string | undefined },
  command: Command<number>,
): Promise<number> {
  if (key === undefined) {
    const made = store.boards.change(boardId, command);
    store.boards.expectTask(boardId, 'reply');
    return made;
  }
  return store.boards.changeOnce(boardId, command, { personId: person.id, key, digest: sha256(JSON.stringify(input)) });
}
