import { groupBy } from './check/group-by.ts';
import { countProgress } from './check/progress.ts';
import { totalOf } from './inject.ts';
import type { Outcome } from './run.ts';

const SHOWN_A_RULE = 10;

export function describeOutcome({ tally, evidence: { history, rows }, violations }: Outcome): string {
  const told = groupBy(history, ({ outcome }) => outcome);
  const outcomes = (['accepted', 'refused', 'unknown'] as const).map(
    (outcome) => [outcome, told.of(outcome).length] as const,
  );
  const broken = [...groupBy(violations, ({ rule }) => rule)].flatMap(([rule, all]) => [
    `${rule}: ${all.length}`,
    ...all.slice(0, SHOWN_A_RULE).map(({ message }) => `  ${message}`),
  ]);
  return [
    table(`${totalOf(tally)} faults struck`, tally),
    table(`${history.length} calls, and ${rows.auditEvent.length} audit events`, outcomes),
    table('Progress', Object.entries(countProgress(history))),
    violations.length > 0 ? [`${violations.length} VIOLATIONS`, ...broken].join('\n') : 'No violation.',
  ].join('\n\n');
}

function table(title: string, counts: Iterable<readonly [string, number]>): string {
  return [title, ...[...counts].map(([name, count]) => `${String(count).padStart(8)}  ${name}`)].join('\n');
}
