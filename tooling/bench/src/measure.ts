export function quantile(values: readonly number[], fraction: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * fraction)] ?? Number.NaN;
}

export async function time(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Milliseconds for each of `count` calls in a row, after a fifth as many to warm up. */
export async function sample(count: number, work: () => Promise<unknown>): Promise<number[]> {
  const times: number[] = [];
  for (let round = -Math.ceil(count / 5); round < count; round++) times.push(await time(work));
  return times.slice(-count);
}

/** The median milliseconds of each call. They take turns, so that whatever else the machine does slows them alike. */
export async function medians(count: number, calls: readonly (() => Promise<unknown>)[]): Promise<number[]> {
  const series = calls.map((call) => ({ call, times: [] as number[] }));
  await sample(count, async () => {
    for (const { call, times } of series) times.push(await time(call));
  });
  return series.map(({ times }) => quantile(times.slice(-count), 0.5));
}

export function latency(times: readonly number[]): string[] {
  return [0.5, 0.99].map((fraction) => `${quantile(times, fraction).toFixed(1)} ms`);
}

/** As Markdown, ready for the manual. */
export function printTable(head: readonly string[], rows: readonly (readonly string[])[]): void {
  const lines = [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`);
  console.log(`${lines.join('\n')}\n`);
}
