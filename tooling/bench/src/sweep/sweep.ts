import type { Product } from '../product.ts';
import { demandCoverage } from './coverage.ts';
import { addMachine, setUpBoard } from './errands/boards.ts';
import { runTopicCommands, runUserCommands } from './errands/commands.ts';
import { exportRecords, joinAndLeave, managePeople, setUpAccount } from './errands/people.ts';
import { readBoard, readPeople, readTopics, readWorkspace } from './errands/reading.ts';
import { discuss, ship } from './errands/topics.ts';
import { answerAgent, askModel, buildProject, manageAgents } from './errands/workspace.ts';
import { printReport } from './report.ts';
import { type Errand, prepareSites } from './site.ts';

/** Reads come first, since writes make the small instance larger. Last is what takes a good part of a second. */
const PLAN: { rounds: number; errands: Errand[] }[] = [
  { rounds: 25, errands: [readBoard, readTopics, readWorkspace, readPeople] },
  { rounds: 15, errands: [discuss, ship, setUpBoard, addMachine, setUpAccount, managePeople] },
  { rounds: 15, errands: [buildProject, answerAgent, manageAgents, askModel] },
  { rounds: 3, errands: [exportRecords, joinAndLeave, runTopicCommands, runUserCommands] },
];

/** Every procedure, worker endpoint, download and command, on a small instance and on one a hundred times larger. */
export async function benchSweep(product: Product): Promise<void> {
  await using sites = await prepareSites(product);
  const { small, large } = sites;
  for (const { rounds, errands } of PLAN) {
    for (let round = 0; round < rounds; round++) {
      // Whichever goes second runs beside what the first left for the background.
      const inTurn = round % 2 ? [small, large] : [large, small];
      for (const errand of errands) await Promise.all(inTurn.map((site) => errand(site, round)));
    }
  }
  printReport(small.stopwatch, large.stopwatch);
  const untimed = await demandCoverage(product, [...large.stopwatch.laps.keys()]);
  console.log(`${untimed} more procedures are timed under another name or not at all: sweep/coverage.ts says why.\n`);
}
