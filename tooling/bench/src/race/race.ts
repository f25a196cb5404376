import { atOnce } from '@holdpoint/test-kit';
import { quantile, time } from '../measure.ts';
import { type Cpu, meterCpu } from '../usage.ts';
import type { Contender } from './contender.ts';

/** V8 takes about this many calls to finish optimizing what runs once a request. */
const WARM_UP_STEPS = 5000;
/** Those steps, and then a round that finds the contender's pace. */
const WARM_UPS = 2;
const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 5);
/** As long as the pause of Holdpoint's search indexing, which so gets its turn in every round. */
const ROUND_SECONDS = 2;
const ONLY = new RegExp(process.env.BENCH_ONLY ?? '', 'i');

export interface Work {
  /** How many steps are under way at once. */
  lanes: number;
  /** Whether a step uses up a queued task. */
  needsTasks?: boolean;
  /** It may give the milliseconds to record in place of its own. */
  step(contender: Contender, turn: { lane: number; number: number; isWarmUp: boolean }): Promise<number | undefined>;
}

export interface Result {
  contender: Contender;
  /** Steps a second, in each round. */
  rates: number[];
  times: number[];
  /** Microseconds a step, in each round. */
  cpu: Cpu[];
}

/** Contenders take turns, in an order that moves on by one each round, so that whatever else the machine does slows them alike. */
export async function race(contenders: readonly Contender[], work: Work): Promise<Result[]> {
  const results = contenders
    .filter(({ name }) => ONLY.test(name))
    .map((contender): Result => ({ contender, rates: [], times: [], cpu: [] }));
  const lastRates = new Map<Contender, number>();
  for (const contender of contenders) await contender.settle();

  for (let round = 0; round < WARM_UPS + ROUNDS; round++) {
    const first = round % results.length;
    for (const result of [...results.slice(first), ...results.slice(0, first)]) {
      const { contender } = result;
      const lastRate = lastRates.get(contender);
      const steps = lastRate ? lastRate * ROUND_SECONDS : WARM_UP_STEPS;
      const { rate, times, cpu } = await runRound(contender, work, steps, !lastRate);
      lastRates.set(contender, rate);
      if (round < WARM_UPS) continue;
      result.rates.push(rate);
      result.times = result.times.concat(times);
      result.cpu.push(cpu);
    }
  }
  return results;
}

export const rateOf = ({ rates }: Result) => quantile(rates, 0.5);

async function runRound(contender: Contender, work: Work, roughSteps: number, isWarmUp: boolean) {
  const each = Math.ceil(roughSteps / contender.boardIds.length);
  const steps = each * contender.boardIds.length;
  if (work.needsTasks) {
    await contender.queue(each);
    await contender.settle();
  }
  const before = await contender.tally();

  const times: number[] = [];
  let started = 0;
  const readCpu = meterCpu(contender);
  const elapsed = await time(() =>
    atOnce(work.lanes, async (lane) => {
      while (started < steps) {
        const start = performance.now();
        times.push((await work.step(contender, { lane, number: started++, isWarmUp })) ?? performance.now() - start);
      }
    }),
  );
  const { server, database, load } = readCpu();

  for (const [what, count] of Object.entries(await contender.tally())) {
    const added = count - Number(before[what]);
    if (added !== steps) throw new Error(`${contender.name} answered ${steps} times, but has ${added} more ${what}.`);
  }
  await contender.settle();
  const cpu = { server: server / steps, database: database / steps, load: load / steps };
  return { rate: (steps / elapsed) * 1000, times, cpu };
}
