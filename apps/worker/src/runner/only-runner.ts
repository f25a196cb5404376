import { once } from 'node:events';
import { rm } from 'node:fs/promises';
import { connect, createServer } from 'node:net';
import { Problem } from '../problem.ts';

/** Relative, so that no state folder is too deep for a socket's name. */
const LOCK = 'runner.sock';

/** Makes this the one runner of the working directory. A socket, since it ends with its process however that ends. */
export async function becomeOnlyRunner(): Promise<void> {
  const probe = connect(LOCK);
  const isTaken = await once(probe, 'connect').then(
    () => true,
    () => false,
  );
  probe.destroy();
  if (isTaken) throw new Problem(`A runner is already at work in ${process.cwd()}, perhaps as a service.`);
  await rm(LOCK, { force: true });
  await once(
    createServer((caller) => caller.destroy())
      .listen(LOCK)
      .unref(),
    'listening',
  );
}
