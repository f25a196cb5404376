import { setTimeout as sleep } from 'node:timers/promises';
import { dealFaults, FAULTS } from './faults.ts';
import type { Load } from './load/load.ts';
import { slownessOf } from './load/slowness.ts';
import type { Random } from './random.ts';
import type { Rig } from './rig/rig.ts';

/** Faults keep pace with the load, so that on a slow machine they do not crowd out the work that they are to hit. */
const CALLS_BETWEEN_FAULTS = 40;
const PAUSE_MS = { least: 150, most: 3000 };

/** How often each kind of fault has struck. */
export type Tally = Map<string, number>;

export const totalOf = (tally: Tally) => [...tally.values()].reduce((total, count) => total + count, 0);

/** Injects faults, which may overlap, until `isEnough`. Ends once the last is over and the clocks are right again. */
export async function injectFaults(
  { servers, database }: Rig,
  load: Load,
  seeded: Random,
  isEnough: (tally: Tally) => Promise<boolean>,
): Promise<Tally> {
  const tally: Tally = new Map(FAULTS.map(({ name }) => [name, 0]));
  const deck = dealFaults(seeded.fork('deck'));
  const strikes: Promise<unknown>[] = [];

  for (let turn = 0; !(await isEnough(tally)); turn++) {
    await untilLoadHasMoved(load);
    const [{ name, strike }, random] = [deck.next().value, seeded.fork(`fault ${turn}`)];
    const target = { random, server: random.pick(servers), database, workers: load.workers };
    strikes.push(
      Promise.resolve(strike(target)).then(
        (hasStruck) => hasStruck && tally.set(name, (tally.get(name) ?? 0) + 1),
        (error) => load.surprises.push(`After "${name}": ${error}`),
      ),
    );
  }
  await Promise.all(strikes);
  for (const server of servers) server.setClockSkew(0);
  return tally;
}

async function untilLoadHasMoved({ history }: Load): Promise<void> {
  const [start, deadline] = [history.length, performance.now() + PAUSE_MS.most * slownessOf(history)];
  const told = () => history.slice(start).filter(({ outcome }) => outcome === 'accepted' || outcome === 'refused');
  await sleep(PAUSE_MS.least);
  while (told().length < CALLS_BETWEEN_FAULTS && performance.now() < deadline) await sleep(20);
}
