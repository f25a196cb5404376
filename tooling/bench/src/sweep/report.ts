import { printTable, quantile } from '../measure.ts';
import type { Lap, Stopwatch } from './stopwatch.ts';

const WORST = Number(process.env.BENCH_ROWS ?? 10);

/** The first fifth warms up. */
function typical(laps: readonly Lap[] = []): Lap {
  const warm = laps.slice(Math.floor(laps.length / 5));
  const median = (field: keyof Lap) =>
    quantile(
      warm.map((lap) => lap[field]),
      0.5,
    );
  return { ms: median('ms'), bytes: median('bytes') };
}

const ms = (value: number) => `${value.toFixed(value < 100 ? 1 : 0)} ms`;
const times = (ratio: number) => `${ratio.toFixed(1)}x`;

/** A call whose answer grows with the instance, as an export's does, has that beside its time. */
export function printReport(small: Stopwatch, large: Stopwatch): void {
  const rows = [...large.laps].map(([name, laps]) => {
    const [a, b] = [typical(small.laps.get(name)), typical(laps)];
    return { name, small: a.ms, large: b.ms, ratio: b.ms / a.ms, growth: b.bytes / a.bytes };
  });
  const summary = (label: string, field: 'small' | 'large' | 'ratio', show: (value: number) => string) => {
    const worst = rows.reduce((a, b) => (b[field] > a[field] ? b : a));
    const at = (fraction: number) =>
      show(
        quantile(
          rows.map((row) => row[field]),
          fraction,
        ),
      );
    return [label, at(0.5), at(0.9), `${show(worst[field])} (${worst.name})`];
  };
  printTable(
    [`Of ${rows.length} calls`, 'Median', 'Nine in ten', 'Worst'],
    [
      summary('Small instance', 'small', ms),
      summary('100 times larger', 'large', ms),
      summary('Ratio', 'ratio', times),
    ],
  );
  printTable(
    ['The worst ratios (medians)', 'Small', 'Large', 'Ratio', "The answer's size"],
    rows
      .toSorted((a, b) => b.ratio - a.ratio)
      .slice(0, WORST)
      .map((row) => [row.name, ms(row.small), ms(row.large), times(row.ratio), times(row.growth)]),
  );
}
