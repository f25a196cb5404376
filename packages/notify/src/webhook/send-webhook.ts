import { type Attempt, DELIVERY_LIMITS, type WebhookFormat } from '@holdpoint/domain';
import { routeTo } from '@holdpoint/locality';
import type { Notification } from '../notification.ts';
import { discord } from './discord.ts';
import type { Format } from './format.ts';
import { json } from './json.ts';
import { judgeAnswer } from './judge-answer.ts';
import { ntfy } from './ntfy.ts';
import { post } from './post.ts';
import { signedHeaders } from './signature.ts';
import { slack } from './slack.ts';
import { ROUTE_PROBLEMS } from './url.ts';

export const FORMATS: Record<WebhookFormat, Format> = { json, slack, discord, ntfy };

export interface Receiver {
  format: WebhookFormat;
  url: string;
  secret: string;
  allowLocal: boolean;
}

/** One attempt. An error's own message is never passed on, since it may hold the URL. */
export async function sendWebhook(receiver: Receiver, notification: Notification, stop: AbortSignal): Promise<Attempt> {
  const format = FORMATS[receiver.format];
  const { url, userAgent = 'Holdpoint', ...request } = format.request(notification, new URL(receiver.url));
  const route = await routeTo(url, receiver.allowLocal);
  if ('problem' in route)
    return { outcome: route.problem === 'unresolved' ? 'failed' : 'refused', problem: ROUTE_PROBLEMS[route.problem] };

  const body = JSON.stringify(request.body);
  const headers = {
    'content-type': 'application/json',
    'user-agent': userAgent,
    ...signedHeaders(receiver.secret, notification.id, body),
  };
  const deadline = AbortSignal.timeout(DELIVERY_LIMITS.answerSeconds * 1000);
  try {
    const signal = AbortSignal.any([stop, deadline]);
    return judgeAnswer(await post(url, { addresses: route.addresses, headers, body, signal }), format);
  } catch (error) {
    const problem = deadline.aborted
      ? `The receiver did not answer within ${DELIVERY_LIMITS.answerSeconds} seconds.`
      : `The receiver could not be reached (${(error as NodeJS.ErrnoException).code ?? 'no reason given'}).`;
    return { outcome: 'failed', problem };
  }
}
