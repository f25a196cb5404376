import { createHmac } from 'node:crypto';
import { sha256 } from '../auth/tokens.ts';
import type { Vault } from '../auth/vault.ts';

/** Derived, not stored, so that the link in every mail keeps working. It can do nothing but turn that person's mail off. */
export function unsubscribeToken(vault: Vault, personId: number): string {
  return `${personId}-${createHmac('sha256', vault.keyFor('unsubscribing')).update(String(personId)).digest('hex')}`;
}

export function findUnsubscriber(vault: Vault, token: string): number | undefined {
  const personId = Number.parseInt(token, 10);
  // By their hashes, so that the time which the comparison takes tells nothing.
  return sha256(token) === sha256(unsubscribeToken(vault, personId)) ? personId : undefined;
}
