import type { Actor } from '@holdpoint/domain';
import type { Store } from '@holdpoint/store';
import { newToken, sha256 } from './tokens.ts';

/** Better Auth finds a link under this prefix and its token. */
export const RESET_PREFIX = 'reset-password:';

/** What is stored instead. */
export async function hashResetIdentifier(identifier: string): Promise<string> {
  return RESET_PREFIX + sha256(identifier);
}

/**
 * Null if too many are out. Only the person's mailbox and the operator ever get one: an administrator who could make
 * one in the browser could sign in as an approver, and approve in their name.
 */
export async function createResetLink(store: Store, origin: string, by: Actor, personId: number) {
  const { token } = newToken();
  const isMade = await store.signIn.addResetLink(by, personId, await hashResetIdentifier(RESET_PREFIX + token));
  return isMade ? `${origin}/reset-password#${token}` : null;
}
