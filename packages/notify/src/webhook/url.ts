import type { WebhookFormat } from '@holdpoint/domain';
import { type RouteProblem, routeTo } from '@holdpoint/locality';
import { ntfyTopicOf } from './ntfy.ts';

export const ROUTE_PROBLEMS: Record<RouteProblem, string> = {
  unresolved: 'The host name in the URL does not resolve.',
  not_public: 'Only an administrator may point a webhook at this machine or at a private network.',
  in_the_clear: 'Plain http:// is only for a private network. Use the https:// URL.',
};

/** A URL as people paste it: in quotes or brackets, with invisible characters, or with no scheme. */
export function readWebhookUrl(pasted: string): URL | undefined {
  const text = pasted.replace(/\p{Cf}/gu, '').replace(/^[\s"'`“”‘’<]+|[\s"'`“”‘’>]+$/g, '');
  const whole = text.includes('://') ? text : `https://${text}`;
  if (!/^https?:\/\/\S+$/i.test(whole) || !URL.canParse(whole)) return undefined;
  const url = new URL(whole);
  // A percent sign that starts no escape is part of the password.
  url.password = url.password.replace(/%(?![0-9a-f]{2})/gi, '%25');
  return url;
}

/** Tells the person at once. What protects the network is the same check on every connection. */
export async function findUrlProblem(url: URL, format: WebhookFormat, allowLocal: boolean) {
  const route = await routeTo(url, allowLocal);
  if ('problem' in route)
    return { isForbidden: route.problem === 'not_public', message: ROUTE_PROBLEMS[route.problem] };
  if (format === 'ntfy' && !ntfyTopicOf(url))
    return { isForbidden: false, message: 'For ntfy, the URL ends with the topic, as in https://ntfy.sh/my-topic.' };
  return undefined;
}
