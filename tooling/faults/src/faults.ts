import type { Worker } from './load/worker.ts';
import type { Random } from './random.ts';
import type { Database } from './rig/database.ts';
import type { Server } from './rig/server.ts';

interface Target {
  random: Random;
  server: Server;
  database: Database;
  workers: readonly Worker[];
}

export interface Fault {
  name: string;
  /** Out of 100. */
  share: number;
  /** Ends once the fault is over, and answers whether it struck anything. */
  strike(target: Target): boolean | Promise<boolean>;
}

const HOUR_MS = 3600_000;
/** Past a lease, the window of reads, and the day that requests are counted over and an approval lasts. */
const SKEWS_MS = [0, 5000, 2 * HOUR_MS, 50 * HOUR_MS].flatMap((ms) => [ms, -ms]);

/** Chosen evenly, so that the rare writes are hit as often as the common ones. */
const WRITES = [
  /^POST \/mai\/task\/claim/,
  /^POST \/mai\/post.*"deploy_result"/s,
  /^POST \/mai\/post.*"build_result"/s,
  /^POST \/mai\//,
  /^POST \/trpc\/topic\.approvePlan/,
  /^POST \/trpc\/topic\.approveDeploy/,
  /^POST \/trpc\/(topic|board)\./,
  /^POST \/trpc\/(agent|request|flux|apiKey)\./,
  /^POST \/agent_api/,
];

const didSomething = (answer: string) => /^HTTP\/1.1 2/.test(answer) && !/"_res":"err"|"tasks":\[\]/.test(answer);
/** Rows were written, and the database is idle: so it has committed them, with or without a `COMMIT` of its own. */
const isCommitted = (answer: string) => /(COMMIT|INSERT 0 \d+|UPDATE \d+)\0.*Z\0\0\0.I$/s.test(answer);

/** Mostly short, and sometimes longer than a lease. */
const aWhile = (random: Random) => (random.percent(15) ? random.between(2000, 3500) : random.between(50, 700));

export const FAULTS: readonly Fault[] = [
  { name: 'server killed', share: 4, strike: ({ server }) => server.killAndRestart() },
  { name: 'server frozen', share: 4, strike: ({ server, random }) => server.freeze(aWhile(random)) },
  { name: 'clock skewed', share: 8, strike: ({ server, random }) => server.setClockSkew(random.pick(SKEWS_MS)) },
  { name: 'worker killed', share: 10, strike: ({ workers, random }) => random.pick(workers).kill() },
  { name: 'PostgreSQL stopped immediately', share: 2, strike: ({ database }) => database.stopImmediately() },
  { name: 'PostgreSQL backend killed', share: 2, strike: ({ database }) => database.killBackend() },
  { name: 'PostgreSQL session ended', share: 6, strike: ({ database }) => database.endSession() },

  { name: 'callers cut', share: 6, strike: ({ server, random }) => server.front.cut(() => random.percent(60)) },
  { name: 'callers stalled', share: 4, strike: ({ server, random }) => server.front.stall(aWhile(random)) },
  { name: 'callers partitioned', share: 2, strike: ({ server, random }) => server.front.partition(aWhile(random)) },
  {
    name: 'answer dropped after its commit',
    share: 18,
    strike({ server, random }) {
      const write = random.pick(WRITES);
      return server.front.dropAnswer((asked, answer) => write.test(asked) && didSomething(answer));
    },
  },
  {
    name: 'request delivered late',
    share: 8,
    strike({ server, random }) {
      const write = random.pick(WRITES);
      return server.front.delayRequest((asked) => write.test(asked), aWhile(random));
    },
  },

  { name: 'database cut', share: 6, strike: ({ server, random }) => server.back.cut(() => random.percent(60)) },
  { name: 'database stalled', share: 4, strike: ({ server, random }) => server.back.stall(aWhile(random)) },
  { name: 'database partitioned', share: 2, strike: ({ server, random }) => server.back.partition(aWhile(random)) },
  {
    name: "database's answer to a commit dropped",
    share: 9,
    strike: ({ server }) => server.back.dropAnswer((_, answer) => isCommitted(answer)),
  },
  {
    name: 'statement delivered late',
    share: 5,
    strike: ({ server, random }) => server.back.delayRequest(() => random.percent(20), aWhile(random)),
  },
];

/** Every kind once, so that a short run has them all. Then rounds in which each has its share. */
export function* dealFaults(random: Random): Generator<Fault, never> {
  yield* random.shuffle(FAULTS);
  for (;;) yield* random.shuffle(FAULTS.flatMap((fault) => Array<Fault>(fault.share).fill(fault)));
}
