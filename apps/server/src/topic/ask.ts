import { once } from 'node:events';
import type { IncomingMessage } from 'node:http';
import { text } from 'node:stream/consumers';
import type { ClientOptions } from '@holdpoint/client';
import { Failure } from './failure.ts';

const ANSWER_SECONDS = 60;

/**
 * Sends one call, follows no redirect, and lets through only Holdpoint's own answer.
 * Not Node's `fetch`, which takes longer to load than all the rest of the command.
 */
export const ask: NonNullable<ClientOptions['fetch']> = async (address, init = {}) => {
  const url = new URL(String(address));
  const { method, headers, body } = init as { method: string; headers: Record<string, string>; body?: string };
  const { request } = await (url.protocol === 'https:' ? import('node:https') : import('node:http'));
  const signal = AbortSignal.timeout(ANSWER_SECONDS * 1000);

  function unanswered(error: NodeJS.ErrnoException): never {
    const reason = signal.aborted ? `${ANSWER_SECONDS} seconds passed` : (error.code ?? error.message);
    const advice = /ECONNREFUSED|ENOTFOUND|EPROTO|CERT/.test(reason) ? ' Check --url or HOLDPOINT_URL.' : '';
    throw new Failure('unreachable', `${url.origin} did not answer (${reason}).${advice}`);
  }

  // A connection that breaks after the answer has begun is reported twice: here, and to whoever reads the answer.
  const sent = request(url, { method, headers, signal }).on('error', () => {});
  const [response] = (await once(sent.end(body), 'response').catch(unanswered)) as [IncomingMessage];
  const [status, answer] = [response.statusCode ?? 0, await text(response).catch(unanswered)];

  if (status >= 300 && status < 400)
    throw new Failure(
      'unreachable',
      `${url.origin} redirects, and your key does not follow. Give the address that it leads to.`,
    );
  if (!response.headers['content-type']?.includes('json'))
    throw new Failure('unreachable', `${url.origin} answered ${status}, and not as Holdpoint does.`);
  return { ok: status < 300, json: async () => JSON.parse(answer) };
};
