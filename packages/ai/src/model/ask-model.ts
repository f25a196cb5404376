import { type LanguageModelUsage, streamText } from 'ai';
import { ProviderFailure } from '../failure.ts';
import type { Prompt } from '../prompt.ts';
import type { Endpoint } from '../providers.ts';
import { connect } from './connect.ts';
import { diagnose, NOT_AN_API } from './diagnose.ts';
import { type Ending, endingOf } from './ending.ts';
import { languageModel } from './language-model.ts';

// The library would print these past the server's log.
globalThis.AI_SDK_LOG_WARNINGS = false;

export interface Question extends Prompt {
  maxOutputTokens: number;
  signal: AbortSignal;
}

export type Piece =
  | { type: 'text' | 'reasoning'; text: string }
  /** Comes last. A count that the provider did not report is 0. */
  | { type: 'end'; reason: Ending; inputTokens: number; outputTokens: number };

/** One request, streamed. Throws ProviderFailure, also when the signal aborts. */
export async function* askModel(endpoint: Endpoint, { signal, ...question }: Question): AsyncGenerator<Piece> {
  try {
    await using connection = await connect(endpoint);
    const { fullStream } = streamText({
      ...question,
      model: await languageModel(endpoint, connection.fetch),
      abortSignal: signal,
      // The library would retry an empty account too. A person is waiting, and is better told at once.
      maxRetries: 0,
      // Errors also come down the stream. Left alone, the library prints them, with whatever the provider echoed.
      onError() {},
    });
    for await (const part of fullStream) {
      if (part.type === 'error') throw part.error;
      if (part.type === 'text-delta') yield { type: 'text', text: part.text };
      if (part.type === 'reasoning-delta') yield { type: 'reasoning', text: part.text };
      if (part.type !== 'finish-step') continue;
      return yield { type: 'end', reason: endingOf(part.finishReason, part.rawFinishReason), ...countsOf(part.usage) };
    }
    throw new ProviderFailure('baseUrl', NOT_AN_API);
  } catch (error) {
    throw diagnose(error, endpoint.token);
  }
}

/** Some OpenAI-compatible servers, such as xAI's, count reasoning in the total but not in the completion. */
function countsOf({ inputTokens = 0, outputTokens = 0, raw }: LanguageModelUsage) {
  const total = inputTokens > 0 && typeof raw?.total_tokens === 'number' ? raw.total_tokens : 0;
  return { inputTokens, outputTokens: Math.max(outputTokens, total - inputTokens) };
}
