import { existsSync } from 'node:fs';
import { OperatorError } from '@holdpoint/store';
import { printable } from '../cli/printable.ts';
import { LocalMachine } from '../local/local-machine.ts';
import type { Remote } from './find-checkout.ts';
import { rememberRemote } from './machine-folders.ts';
import { ownEnvironment } from './own-git.ts';
import { createStagingBranch, demandPushRight, readBranches, STAGING_BRANCH } from './staging-branch.ts';

type Checkout = Remote & { folder: string };

/** Gets the runner's config and the remote ready. The remote is changed last, once nothing else can go wrong. */
export async function prepareMachine(prefix: string, checkout: Checkout, agent: string | undefined) {
  const { folder, address } = checkout;
  const machine = await LocalMachine.open(prefix, ownEnvironment());
  const isConfigured = existsSync(machine.configFile);
  let notes: string[] = [];

  if (isConfigured && (await machine.readRegistration())) {
    // The config may have been edited by hand since, so a flag does not overwrite it.
    if (agent) console.error(`--agent counts only the first time. To change the agent, edit ${machine.configFile}`);
    // The threads are worth reading on a train, too.
    await readBranches(address)
      .then((branches) => ensureStagingBranch(address, branches))
      .catch((error) => (error instanceof OperatorError ? console.error(error.message) : Promise.reject(error)));
  } else {
    const branches = await readBranches(address);
    await demandPushRight(address);
    if (!isConfigured || agent !== undefined) {
      notes = await machine.init({ from: folder, repository: address, 'promote-to': branches.defaultBranch, agent });
    }
    await machine.tryRunner().catch((error: Error) => {
      throw new OperatorError(`${error.message}\nThe runner's config is ${machine.configFile}`);
    });
    await ensureStagingBranch(address, branches);
  }
  await rememberRemote(prefix, checkout);
  return { local: machine, notes };
}

async function ensureStagingBranch(address: string, branches: { defaultBranch: string; hasStaging: boolean }) {
  if (branches.hasStaging) return;
  await createStagingBranch(address, branches.defaultBranch);
  console.log(printable(`Created the branch ${STAGING_BRANCH} on ${address}, from ${branches.defaultBranch}.`));
}
