import { streamText } from 'ai';
import { ProviderFailure } from '../failure.ts';
import type { Prompt } from '../prompt.ts';
import type { Endpoint } from '../providers.ts';
import { connect } from './connect.ts';
import { diagnose, NOT_AN_API } from './diagnose.ts';
import { languageModel } from './language-model.ts';

// The library would print these past the server's log.
globalThis.AI_SDK_LOG_WARNINGS = false;

export interface Question extends Prompt {
  maxOutputTokens: number;
  signal: AbortSignal;
}

export type Piece =
  | { type: 'text'; text: string }
  /** Comes last. A count that the provider did not report is 0. */
  | { type: 'end'; reason: 'done' | 'length' | 'refused'; inputTokens: number; outputTokens: number };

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
      if (part.type !== 'finish') continue;
      const { finishReason, rawFinishReason, totalUsage } = part;
      if (finishReason === 'error' || (finishReason === 'other' && !rawFinishReason)) break;
      const reason = finishReason === 'length' ? 'length' : finishReason === 'content-filter' ? 'refused' : 'done';
      const { inputTokens = 0, outputTokens = 0 } = totalUsage;
      return yield { type: 'end', reason, inputTokens, outputTokens };
    }
    throw new ProviderFailure('baseUrl', NOT_AN_API);
  } catch (error) {
    throw diagnose(error, endpoint.token);
  }
}
