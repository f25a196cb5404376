import { randomBytes } from 'node:crypto';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command, InvalidArgumentError } from 'commander';
import { plantedCopy } from './plant/planted-copy.ts';
import { PLANTS } from './plant/plants.ts';
import { describeOutcome } from './report.ts';
import { type Outcome, type RunOptions, runFaults } from './run.ts';

const { seed, faults, plant } = new Command('pnpm faults')
  .description('Loads two servers while it injects faults, then checks what callers were told against the database.')
  .option('--seed <text>', 'fixes the faults and the choices of callers', randomBytes(4).toString('hex'))
  .option('--faults <count>', 'how many must strike; with --plant, the most for each plant', parseCount, 1000)
  .option('--plant [names...]', 'plant bugs in copies of the server, all by default, and expect each to be caught')
  .parse(process.argv.filter((argument) => argument !== '--'))
  .opts<{ seed: string; faults: number; plant?: true | string[] }>();

const interruption = new AbortController();
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => interruption.abort());
const startedAt = performance.now();
const elapsed = () => `${Math.round((performance.now() - startedAt) / 1000)} s`;

try {
  process.exitCode = (await (plant ? catchPlants(plant) : runOnce())) ? 0 : 1;
} catch (error) {
  if (!interruption.signal.aborted) throw error;
  process.exitCode = 130;
}

async function runOnce(): Promise<boolean> {
  const repeat = `Seed ${seed}. To repeat: pnpm faults --seed ${seed} --faults ${faults}`;
  console.log(repeat);
  let next = 100;
  function onTally(struck: number): void {
    if (struck < next) return;
    console.log(`${next} faults after ${elapsed()}`);
    next += 100;
  }
  return inFolder(
    async () => ({ onTally }),
    (outcome) => {
      console.log(`\n${describeOutcome(outcome)}\n\nIt took ${elapsed()}. ${repeat}`);
      return outcome.violations.length === 0;
    },
  );
}

async function catchPlants(asked: true | string[]): Promise<boolean> {
  const known = Object.keys(PLANTS);
  const names = asked === true ? known : asked;
  const unknown = names.find((name) => !known.includes(name));
  if (unknown) {
    console.error(`There is no plant named ${unknown}. There are: ${known.join(', ')}.`);
    return false;
  }
  console.log(`Seed ${seed}. To repeat one: pnpm faults --seed ${seed} --plant NAME\n`);

  let caught = 0;
  for (const [name, { rule, sign, edits }] of Object.entries(PLANTS).filter(([name]) => names.includes(name))) {
    const isIt: RunOptions['stopAt'] = (violation) => violation.rule === rule && sign.test(violation.message);
    const isCaught = await inFolder(
      async (folder) => ({ server: await plantedCopy(name, edits, folder), stopAt: isIt }),
      ({ violations }) => {
        const found = violations.find(isIt);
        console.log(found ? `caught  ${name}, by ${rule}: ${found.message}` : `MISSED  ${name}, by ${rule}`);
        return found !== undefined;
      },
    );
    if (isCaught) caught += 1;
  }
  console.log(`\n${caught} of ${names.length} plants were caught, in ${elapsed()}.`);
  return caught === names.length;
}

/** Keeps the folder, with the evidence in it, if the run does not pass. */
async function inFolder(
  prepare: (folder: string) => Promise<Partial<RunOptions>>,
  passes: (outcome: Outcome) => boolean,
): Promise<boolean> {
  const folder = await mkdtemp(join(tmpdir(), 'holdpoint-faults-'));
  let isKept = false;
  try {
    const outcome = await runFaults({ seed, faults, folder, signal: interruption.signal, ...(await prepare(folder)) });
    isKept = !passes(outcome);
    if (!isKept) return true;
    const { history, rows } = outcome.evidence;
    await writeFile(join(folder, 'history.jsonl'), history.map((call) => `${JSON.stringify(call)}\n`).join(''));
    await writeFile(join(folder, 'rows.json'), JSON.stringify(rows));
    console.log(`The history, the rows, the servers' logs and the cluster are in ${folder}.`);
    return false;
  } finally {
    if (!isKept) await rm(folder, { recursive: true, force: true });
  }
}

/** A much longer run would outlast rows that the rules read, and that the product deletes after two hours. */
function parseCount(text: string): number {
  if (!/^[1-9]\d{0,3}$/.test(text)) throw new InvalidArgumentError('Give a whole number from 1 to 9999.');
  return Number(text);
}
