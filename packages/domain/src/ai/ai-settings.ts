/** `forge`: the instance's provider, paid in Flux. `token`: the person's own. */
export const AI_MODES = ['forge', 'token'] as const;
export type AiMode = (typeof AI_MODES)[number];

/** A person's own provider. */
export interface OwnProvider {
  provider: string;
  model: string;
  baseUrl: string;
  /** Encrypted. */
  sealedToken: string | null;
}

/** A token is sent only where it was saved for: a change of provider or base URL drops it. */
export function keptToken(saved: OwnProvider | null, next: Pick<OwnProvider, 'provider' | 'baseUrl'>): string | null {
  return saved?.provider === next.provider && saved.baseUrl === next.baseUrl ? saved.sealedToken : null;
}
