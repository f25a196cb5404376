export const PROVIDER_NAMES = ['openai-compatible', 'openrouter', 'gemini', 'anthropic'] as const;
export type Provider = (typeof PROVIDER_NAMES)[number];

export const PROVIDERS: Record<Provider, { baseUrl: string; needsToken: boolean }> = {
  // A server of one's own, such as Ollama, asks for no token.
  'openai-compatible': { baseUrl: 'https://api.openai.com/v1', needsToken: false },
  openrouter: { baseUrl: 'https://openrouter.ai/api/v1', needsToken: true },
  gemini: { baseUrl: 'https://generativelanguage.googleapis.com/v1beta', needsToken: true },
  anthropic: { baseUrl: 'https://api.anthropic.com/v1', needsToken: true },
};

/** One model, and all that it takes to reach it. */
export interface Endpoint {
  provider: Provider;
  model: string;
  baseUrl: string;
  token: string | null;
  /** An administrator or the operator chose it, so it may be on this machine or a private network. */
  allowLocal: boolean;
}
