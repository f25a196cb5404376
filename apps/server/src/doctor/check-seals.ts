import type { Backlog } from '@holdpoint/store';
import { duration } from './amounts.ts';
import { type Finding, findings } from './finding.ts';

const UNSEALED_SECONDS = 600;

export function checkSeals(backlog: readonly Backlog[]): Finding {
  const { ok, warning } = findings('audit');
  const seconds = backlog.find(({ line }) => line === 'audit')?.oldestSeconds ?? 0;
  if (seconds < UNSEALED_SECONDS) return ok('Sealing keeps up with the log.');
  return warning(
    `Events have gone unsealed for ${duration(seconds)}, and a change to them would not show.`,
    'Run `holdpoint audit seal`. If a server is running, its log says why it has not.',
  );
}
