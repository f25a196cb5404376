import type { Backlog } from '@holdpoint/store';
import { duration } from './amounts.ts';
import { type Finding, findings } from './finding.ts';

/** `due`: it should have been sent. `later`: it has been tried, and will be again. */
const STUCK_SECONDS: Record<string, number> = { due: 600, later: 3600 };

const ADVICE: Record<string, string> = {
  'mail due': 'Start a server that has HOLDPOINT_SMTP_URL. If one runs, read its log.',
  'mail later': "The mail server keeps refusing: the server's log says why.",
  'webhook due':
    "Start a server. If one runs, a receiver is slow or has asked for a pause: see its board's Webhooks tab.",
  'webhook later': "A receiver keeps failing: its board's Webhooks tab says why.",
};

export function checkOutbox(backlog: readonly Backlog[]): Finding[] {
  const { ok, warning } = findings('outbox');
  const stuck = backlog.filter(
    ({ line, state, oldestSeconds }) => line === 'delivery' && oldestSeconds >= (STUCK_SECONDS[state] ?? 0),
  );
  if (stuck.length === 0) return [ok('No notification is stuck.')];
  return stuck.map(({ kind, state, count, oldestSeconds }) =>
    warning(
      `Notifications by ${kind} ${state === 'due' ? 'wait to be sent' : 'are being retried'}: ${count}, the oldest for ${duration(oldestSeconds)}.`,
      ADVICE[`${kind} ${state}`] ?? '',
    ),
  );
}
