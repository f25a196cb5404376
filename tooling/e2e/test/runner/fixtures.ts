import { test as base, closing } from '../machine/fixtures.ts';
import { startMock } from '../machine/mock-server.ts';
import { lendMachine } from './lent-machine.ts';
import { originOf } from './origin.ts';
import { startPuppets } from './puppets.ts';
import { runnerOn } from './runner.ts';
import { topicsOn } from './topics.ts';

export const test = base
  .extend('lender', { scope: 'file' }, async ({ instance }, { onCleanup }) => {
    const mirror = await startMock();
    const lender = lendMachine(instance, mirror);
    onCleanup(() => Promise.all([lender.close(), mirror.close()]));
    return lender;
  })
  .extend('joined', async ({ lender, board, api }, { onCleanup }) => {
    const machine = await lender.take(board, api).catch((error) => lender.close().then(() => Promise.reject(error)));
    onCleanup(lender.giveBack);
    return machine;
  })
  .extend('origin', ({ board }) => originOf(board.repo))
  .extend('topics', ({ instance, board, api }) => topicsOn(instance, board, api))
  .extend('puppets', async ({ joined }, context) => closing(await startPuppets(joined.folder), context))
  /** On `joined`, whose home is `joined.folder`, and not started. Its agent is a puppet unless the config names one. */
  .extend('runner', ({ joined, puppets, task }, { onCleanup }) => {
    const runner = runnerOn(joined, { agent: puppets.agent });
    onCleanup(async () => {
      if (task.result.state === 'fail') console.log(`The runner printed:\n${runner.log()}`);
      await runner.stop();
    });
    return runner;
  });
