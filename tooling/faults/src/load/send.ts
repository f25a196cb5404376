import { createClient } from '@holdpoint/client';
import { type Dispatcher, request } from 'undici';
import type { Told } from './history.ts';
import { type InputOf, isRead, type Operation } from './operations.ts';

interface Sending {
  url: string;
  headers: Record<string, string>;
  dispatcher: Dispatcher;
  signal: AbortSignal;
}

/** Sends one call, in the spelling of its API. It throws if no whole answer comes. */
export async function send(op: Operation, input: object, sending: Sending): Promise<Told<unknown>> {
  if (op === 'ai.generate') return generate(input as InputOf<typeof op>, sending);
  const { idempotencyKey, ...rest }: { idempotencyKey?: string } = input;
  const [fields, key] = op.startsWith('agent/') ? [rest, idempotencyKey] : [input, undefined];
  const { url, headers, dispatcher, signal } = sending;
  const { statusCode, body } = await request(url + pathOf(op, fields), {
    method: isRead(op) ? 'GET' : 'POST',
    headers: { ...headers, 'content-type': 'application/json', 'idempotency-key': key },
    body: isRead(op) ? null : JSON.stringify(fields),
    dispatcher,
    signal,
  });
  // biome-ignore lint/suspicious/noExplicitAny: Each API has an envelope of its own.
  const json: any = await body.json();
  if (statusCode >= 300 || json._res === 'err')
    return failure(statusCode, json.error?.data?.code ?? json.error?.code ?? json.code);
  return { outcome: 'accepted', answer: json.result ? json.result.data : (json.data ?? json) };
}

function pathOf(op: Operation, fields: object): string {
  const [api, action] = op.split('/');
  const query = isRead(op) ? new URLSearchParams({ ...fields }) : '';
  if (api === 'mai') return `/${op}?${query}`;
  if (api === 'agent') return `/agent_api.php?action=${action}&${query}`;
  if (api === 'pair') return `/agent_pair_api.php?action=${action}`;
  return isRead(op) ? `/trpc/${op}?input=${encodeURIComponent(JSON.stringify(fields))}` : `/trpc/${op}`;
}

function failure(status: number, code: string): Told<never> {
  return status >= 500 ? { outcome: 'unknown', code: `HTTP ${status}` } : { outcome: 'refused', code };
}

async function generate(wish: InputOf<'ai.generate'>, { url, headers, signal }: Sending): Promise<Told<unknown>> {
  try {
    for await (const step of await createClient({ url, headers }).ai.generate.mutate(wish, { signal })) {
      if (step.type === 'result') return { outcome: 'accepted', answer: { credits: step.credits } };
    }
    return { outcome: 'unknown', code: 'no result' };
  } catch (error) {
    const { data } = error as { data?: { httpStatus: number; code: string } };
    if (data) return failure(data.httpStatus, data.code);
    throw error;
  }
}
