import { test as base } from '@holdpoint/test-kit/fixtures';
import { approve, createMachine, succeeds } from './machine.ts';
import { startMock, startMockHoldpoint } from './mock-server.ts';
import { publish } from './releases.ts';

export function closing(thing, { onCleanup }) {
  onCleanup(() => thing.close());
  return thing;
}

// biome-ignore-start lint/correctness/noEmptyPattern: Vitest reads what a fixture needs from this pattern.
export const test = base
  /** Stands in for Node's download site. */
  .extend('mirror', async ({}, context) => closing(await startMock(), context))
  /** A server that nothing should ever reach. */
  .extend('elsewhere', async ({}, context) => closing(await startMock(), context))
  .extend('mock', async ({}, context) => closing(await startMockHoldpoint(), context))
  /** With nothing installed. */
  .extend('machine', ({ mirror }, context) => closing(createMachine(mirror), context))
  /** The real server, offering version 1.0.0. */
  .extend('server', async ({ instance }) => {
    await publish(instance, '1.0.0');
    return instance;
  })
  /** `machine`, with version 1.0.0 from `mock`. Its daemon is not started. */
  .extend('installed', async ({ machine, mock }) => {
    await succeeds(machine.setUp(mock));
    return machine;
  })
  /** For the daemon of `joined`, which otherwise looks for an update ten times a second. */
  .extend('daemonEnv', () => ({}))
  /** `machine`, approved on `board` of the real server, with its daemon running. */
  .extend('joined', async ({ machine, server, board, api, daemonEnv }) => {
    const workerId = await approve(api, await succeeds(machine.setUp(server, ['--board', `${board.id}`])));
    return { ...machine, workerId, daemon: await machine.startDaemon({ env: daemonEnv }) };
  });
// biome-ignore-end lint/correctness/noEmptyPattern: as above
