import type { FinishReason } from 'ai';
import { ProviderFailure } from '../failure.ts';
import { NOT_AN_API } from './diagnose.ts';

export type Ending = 'done' | 'length' | 'refused';

/** The library's reasons, and those of Mistral, DeepSeek, vLLM and Gemini which it calls `other`. */
const ENDINGS = new Map<string, Ending | 'interrupted'>([
  ['length', 'length'],
  ['model_length', 'length'],
  ['content-filter', 'refused'],
  ['LANGUAGE', 'refused'],
  ['error', 'interrupted'],
  ['abort', 'interrupted'],
  ['aborted', 'interrupted'],
  ['insufficient_system_resource', 'interrupted'],
  ['OTHER', 'interrupted'],
  ['MALFORMED_RESPONSE', 'interrupted'],
]);

/** Throws if the answer is not whole. Any other word counts as done, since servers have their own for that, such as `eos`. */
export function endingOf(reason: FinishReason, rawReason: string | undefined): Ending {
  if (!rawReason && (reason === 'error' || reason === 'other')) throw new ProviderFailure('baseUrl', NOT_AN_API);
  const ending = ENDINGS.get(reason) ?? ENDINGS.get(rawReason ?? '') ?? 'done';
  if (ending === 'interrupted') throw new ProviderFailure('none', 'The provider stopped before the end of the answer.');
  return ending;
}
