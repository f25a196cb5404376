import { OperatorError } from '@holdpoint/store';
import type { Instance } from '../cli/instance.ts';
import { indented } from '../cli/printable.ts';
import { LocalMachine } from '../local/local-machine.ts';
import { BoardMachine } from './board-machine.ts';
import type { Remote } from './find-checkout.ts';
import { prefixFor } from './machine-folders.ts';
import { ownEnvironment } from './own-git.ts';

/** A data folder has one server, so that one keeps the other repositories' boards working too. None can stop it from starting. */
export async function resumeOtherMachines(instance: Instance, dataDir: string, remotes: Remote[]) {
  async function resume(remote: Remote) {
    const { name } = remote.repository;
    try {
      const local = await LocalMachine.open(prefixFor(dataDir, remote), ownEnvironment());
      const machine = new BoardMachine(local, instance, (line) => console.log(`${name}: ${line}`));
      return (await machine.resume()) ? [{ name, machine }] : [];
    } catch (error) {
      if (!(error instanceof OperatorError)) throw error;
      console.error(`The machine of ${name} did not start:\n${indented(error.message)}`);
      return [];
    }
  }

  const resumed = (await Promise.all(remotes.map(resume))).flat();
  return {
    names: resumed.map(({ name }) => name),
    async [Symbol.asyncDispose]() {
      await Promise.all(resumed.map(({ machine }) => machine[Symbol.asyncDispose]()));
    },
  };
}
