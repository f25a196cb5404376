import { once } from 'node:events';
import { request as httpRequest, type IncomingMessage } from 'node:http';
import { request as httpsRequest } from 'node:https';
import { pinnedTo } from '@holdpoint/locality';

export interface Answer {
  status: number;
  retryAfter: string | undefined;
  /** The start of the body, if it is an error's. */
  text: string;
}

interface Post {
  addresses: readonly string[];
  headers: Record<string, string>;
  body: string;
  signal: AbortSignal;
}

const MOST_READ = 1000;

/** Goes to these addresses alone, on a connection of its own, and follows no redirect. A user in the URL becomes Basic. */
export async function post(url: URL, { addresses, headers, body, signal }: Post): Promise<Answer> {
  const send = url.protocol === 'https:' ? httpsRequest : httpRequest;
  const request = send(url, { method: 'POST', headers, signal, agent: false, ...pinnedTo(addresses) });
  // A connection that breaks after the answer has begun is reported twice: here, and to whoever reads the answer.
  request.on('error', () => {});
  try {
    const [response] = (await once(request.end(body), 'response', { signal })) as [IncomingMessage];
    const status = response.statusCode ?? 0;
    const text = status >= 400 ? await startOf(response).catch(() => '') : '';
    return { status, retryAfter: response.headers['retry-after'], text };
  } finally {
    request.destroy();
  }
}

async function startOf(response: IncomingMessage): Promise<string> {
  let text = '';
  for await (const chunk of response.setEncoding('utf8')) {
    text += chunk;
    if (text.length >= MOST_READ) break;
  }
  return text.slice(0, MOST_READ);
}
