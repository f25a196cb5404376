import type { Outputs } from '@holdpoint/client';
import { t } from '../../i18n/t.ts';

export type AiSettings = Outputs['ai']['getSettings'];
export type Provider = keyof AiSettings['providers'];

export const providers: Record<Provider, { label: string; exampleModel: string }> = {
  'openai-compatible': { label: t('OpenAI-compatible'), exampleModel: 'gpt-5-mini' },
  openrouter: { label: t('OpenRouter'), exampleModel: 'openrouter/auto' },
  gemini: { label: t('Google Gemini'), exampleModel: 'gemini-flash-latest' },
  anthropic: { label: t('Anthropic Claude'), exampleModel: 'claude-sonnet-5' },
};
