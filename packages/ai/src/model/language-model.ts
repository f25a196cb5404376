import type { LanguageModel } from 'ai';
import type { Endpoint } from '../providers.ts';

/** Loads the code of this provider alone. */
export async function languageModel(
  { provider, model, baseUrl, token }: Endpoint,
  fetch: typeof globalThis.fetch,
): Promise<LanguageModel> {
  // Never undefined, or the library would send a key from the server's environment.
  const settings = { baseURL: baseUrl, apiKey: token ?? '', fetch };
  switch (provider) {
    case 'anthropic':
      return (await import('@ai-sdk/anthropic')).createAnthropic(settings)(model);
    case 'gemini':
      return (await import('@ai-sdk/google')).createGoogleGenerativeAI(settings)(model);
    case 'openrouter':
    case 'openai-compatible':
      return (await import('@ai-sdk/openai-compatible')).createOpenAICompatible({
        ...settings,
        name: provider,
        includeUsage: true,
        transformRequestBody: isOpenAi(baseUrl) ? renameOutputLimit : undefined,
      })(model);
  }
}

function isOpenAi(baseUrl: string): boolean {
  return /(?:^|\.)(?:api\.openai\.com|openai\.azure\.com)$/.test(new URL(baseUrl).hostname);
}

/** OpenAI's reasoning models refuse `max_tokens`, which is the only name that many compatible servers know. */
function renameOutputLimit({ max_tokens, ...body }: Record<string, unknown>) {
  return { ...body, max_completion_tokens: max_tokens };
}
