import { AI_LIMITS } from './limits.ts';
import { type Prompt, promptFor, type Wish } from './prompt.ts';

export interface Usage {
  tokens: number;
  /** The provider left some of them uncounted. */
  isEstimate: boolean;
}

const BYTES_PER_TOKEN = 4;

const estimate = (text: string) => Math.ceil(Buffer.byteLength(text) / BYTES_PER_TOKEN);
const estimatePrompt = ({ system, messages }: Prompt) => estimate(system + messages.map((it) => it.content).join(''));
const isCount = (tokens: number) => Number.isInteger(tokens) && tokens > 0 && tokens < 2 ** 28;

/** What one request used. Silence, or a count that cannot be true, does not make it free. */
export function usageOf(
  prompt: Prompt,
  answer: string,
  reported: { inputTokens: number; outputTokens: number },
): Usage {
  const { inputTokens, outputTokens } = reported;
  return {
    tokens:
      (isCount(inputTokens) ? inputTokens : estimatePrompt(prompt)) +
      (isCount(outputTokens) ? outputTokens : estimate(answer)),
    isEstimate: !isCount(inputTokens) || !isCount(outputTokens),
  };
}

export function totalOf(usages: readonly Usage[]): Usage {
  return {
    tokens: usages.reduce((sum, { tokens }) => sum + tokens, 0),
    isEstimate: usages.some(({ isEstimate }) => isEstimate),
  };
}

/** The tokens that a generation should take: at least its prompt, and at most every repair at the longest answer. */
export function expectedTokens(wish: Wish): { least: number; most: number } {
  const least = estimatePrompt(promptFor(wish));
  return { least, most: (1 + AI_LIMITS.repairs) * (least + AI_LIMITS.answerTokens) };
}
