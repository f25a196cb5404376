import { test as base, closing } from '../machine/fixtures.ts';
import { originOf } from './origin.ts';
import { startPuppets } from './puppets.ts';
import { runnerOn } from './runner.ts';
import { topicsOn } from './topics.ts';

export const test = base
  .extend('daemonEnv', () => ({ MAI_UPDATE_SECONDS: undefined }))
  .extend('origin', ({ board }) => originOf(board.repo))
  .extend('topics', ({ board, api }) => topicsOn(board, api))
  .extend('puppets', async ({ machine }, context) => closing(await startPuppets(machine.folder), context))
  /** On `joined`, whose home is `joined.folder`, and not started. Its agent is a puppet unless the config names one. */
  .extend('runner', ({ joined, puppets, task }, { onCleanup }) => {
    const runner = runnerOn(joined, { agent: puppets.agent });
    onCleanup(async () => {
      if (task.result.state === 'fail') console.log(`The runner printed:\n${runner.log()}`);
      await runner.stop();
    });
    return runner;
  });
