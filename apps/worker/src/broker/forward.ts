import type { MaiClient } from '@holdpoint/mai-client';
import { reasonOf } from '../problem.ts';
import { unreachable } from '../server.ts';
import type { FORWARDED } from './protocol.ts';

export interface Call {
  route: (typeof FORWARDED)[number];
  query: URLSearchParams;
  body: Buffer;
  signal: AbortSignal;
}

export interface Answer {
  status: number;
  body: string | Buffer;
}

const PATHS = {
  'POST /mai/task/claim': '/task/claim',
  'POST /mai/task/lease': '/task/lease',
  'POST /mai/task/release': '/task/release',
  'POST /mai/post': '/post',
} as const;

export const refusal = (code: string, message: string, status = 200): Answer => ({
  status,
  body: JSON.stringify({ _res: 'err', code, message }),
});

/** Makes a call of its own from the route, query and body. Nothing else of the caller's request goes on, no header included. */
export async function forward(client: MaiClient, secret: string, call: Call): Promise<Answer> {
  try {
    const { data, response } = await send(client, call);
    if (!response.ok || !data)
      return refusal('unreachable', unreachable(`it answered HTTP ${response.status}`).message, 503);
    const body = Buffer.from(data);
    // A server, or a proxy before it, might quote the request's headers.
    return { status: 200, body: body.includes(secret) ? body.toString().replaceAll(secret, '[secret]') : body };
  } catch (error) {
    return refusal('unreachable', unreachable(reasonOf(error)).message, 503);
  }
}

function send(client: MaiClient, { route, query, body, signal }: Call) {
  const options = { parseAs: 'arrayBuffer', signal } as const;
  if (route === 'GET /mai/topic') {
    const asked = { topic_id: query.get('topic_id') ?? '', after: query.get('after') ?? undefined };
    return client.GET('/topic', { ...options, params: { query: asked } });
  }
  // The server judges the body, so it goes on byte for byte.
  return client.POST(PATHS[route], { ...options, body: {} as never, bodySerializer: () => body });
}
