import type { Attempt } from '@holdpoint/domain';
import type { Format } from './format.ts';
import type { Answer } from './post.ts';

/** The one place that says which answers are worth another attempt. */
export function judgeAnswer({ status, retryAfter, text }: Answer, format: Format): Attempt {
  if (status >= 200 && status < 300) return { outcome: 'delivered' };
  const code = format.errorCode?.exec(text.trim())?.[1];
  const answered = `The receiver answered ${status}${code ? ` (${code})` : ''}.`;

  if (format.gone.includes(status))
    return { outcome: 'gone', problem: `${answered} It says that this webhook is gone.` };
  if (status >= 300 && status < 400)
    return { outcome: 'refused', problem: `${answered} Redirects are not followed, so use the URL that it leads to.` };
  // ntfy does not say for how long.
  if (status === 429) return { outcome: 'failed', problem: answered, pauseSeconds: secondsIn(retryAfter) ?? 0 };
  if (status >= 500 || status === 408 || !format.refusalsAreFinal)
    return { outcome: 'failed', problem: answered, pauseSeconds: secondsIn(retryAfter) };
  return { outcome: 'refused', problem: answered };
}

/** Retry-After holds either seconds or a date. */
function secondsIn(retryAfter = ''): number | undefined {
  const seconds = /^[\d.]+$/.test(retryAfter) ? Number(retryAfter) : (Date.parse(retryAfter) - Date.now()) / 1000;
  return Number.isNaN(seconds) ? undefined : seconds;
}
