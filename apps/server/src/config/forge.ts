import { PROVIDER_NAMES, PROVIDERS, pasted } from '@holdpoint/ai';
import { OperatorError } from '@holdpoint/store';
import { oneOf, type Read } from './reader.ts';

export function readForge(read: Read) {
  const names = 'openai-compatible, openrouter, gemini or anthropic';
  const provider = read('HOLDPOINT_AI_PROVIDER', oneOf(...PROVIDER_NAMES), names);
  const model = read('HOLDPOINT_AI_MODEL', pasted.model, "a model's id, as its provider spells it");
  const token = read('HOLDPOINT_AI_TOKEN', pasted.token, 'the token alone, with no spaces') || null;
  const baseUrl = read('HOLDPOINT_AI_BASE_URL', pasted.baseUrl, 'an address like https://api.example.com/v1') ?? '';
  if (!provider && !model && !token && !baseUrl) return undefined;
  if (!provider) throw new OperatorError(`For AI FORGE, also set HOLDPOINT_AI_PROVIDER to ${names}.`);
  if (!model) throw new OperatorError('For AI FORGE, also set HOLDPOINT_AI_MODEL.');
  if (!token && (PROVIDERS[provider].needsToken || !baseUrl)) {
    throw new OperatorError('For AI FORGE, also set HOLDPOINT_AI_TOKEN.');
  }
  return { provider, model, token, baseUrl: pasted.baseUrlFor(provider, baseUrl) };
}
