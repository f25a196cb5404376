import { latency, printTable, quantile } from '../measure.ts';
import type { Contender } from './contender.ts';
import { type Result, rateOf } from './race.ts';

export interface Target {
  atLeast?: number;
  atMost?: number;
}

const whole = (value: number) => Math.round(value).toLocaleString('en');

/** The cells for a figure's target. */
export function judge(value: number, { atLeast, atMost }: Target = {}, unit = 'x'): string {
  if (atLeast !== undefined) return `at least ${atLeast}${unit}: ${value >= atLeast ? 'met' : 'missed'}`;
  if (atMost !== undefined) return `at most ${atMost}${unit}: ${value <= atMost ? 'met' : 'missed'}`;
  return '';
}

export const CPU_HEAD = 'CPU µs each: server / PostgreSQL / load';

export function cpuCell({ cpu }: Result): string {
  const median = (part: keyof (typeof cpu)[number]) =>
    quantile(
      cpu.map((round) => round[part]),
      0.5,
    );
  return [median('server'), median('database'), median('load')].map(whole).join(' / ');
}

/** Each ratio is the subject's rate over that row's. */
export function printRace(
  title: string,
  results: readonly Result[],
  {
    subject,
    ratio = 'Holdpoint ÷ this',
    targets,
  }: { subject: Contender; ratio?: string; targets: Map<Contender, Target> },
): void {
  const base = results.find(({ contender }) => contender === subject);
  const rows = results.map((result) => {
    const { contender, rates, times } = result;
    const factor = base && base !== result && rateOf(base) / rateOf(result);
    return [
      contender.name,
      `${whole(rateOf(result))} (${whole(Math.min(...rates))} to ${whole(Math.max(...rates))})`,
      ...latency(times),
      cpuCell(result),
      ...(factor ? [`${factor.toFixed(2)}x`, judge(factor, targets.get(contender))] : ['', '']),
    ];
  });
  printTable([title, 'A second', 'Median', 'p99', CPU_HEAD, ratio, 'Target'], rows);
}
