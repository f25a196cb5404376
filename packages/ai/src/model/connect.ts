import { pinnedTo } from '@holdpoint/locality';
import { Agent, fetch, type RequestInit } from 'undici';
import { ProviderFailure } from '../failure.ts';
import { AI_LIMITS } from '../limits.ts';
import type { Endpoint } from '../providers.ts';
import { findRoute } from '../route.ts';

/** A `fetch` that reaches only the checked addresses of this endpoint, follows no redirect and reads only so much. */
export async function connect(endpoint: Endpoint) {
  const dispatcher = new Agent({
    connect: pinnedTo(await findRoute(endpoint)),
    // The caller's deadline is the only one: a model on a small machine may think for minutes.
    headersTimeout: 0,
    bodyTimeout: 0,
  });

  return {
    async fetch(url: string | URL | Request, init?: globalThis.RequestInit): Promise<Response> {
      const options: RequestInit = { ...(init as RequestInit), dispatcher, redirect: 'manual' };
      const { body, status, headers } = await fetch(String(url), options);
      const limited = (body as ReadableStream<Uint8Array> | null)?.pipeThrough(atMost(AI_LIMITS.responseBytes));
      return new Response(limited, { status, headers: [...headers] });
    },
    [Symbol.asyncDispose]: () => dispatcher.destroy(),
  };
}

/** Counts after decompression, which the dispatcher's own limit does not. */
function atMost(limit: number): TransformStream<Uint8Array, Uint8Array> {
  let bytes = 0;
  return new TransformStream({
    transform(chunk, stream) {
      bytes += chunk.byteLength;
      if (bytes > limit) throw new ProviderFailure('model', "The provider's response does not end.");
      stream.enqueue(chunk);
    },
  });
}
