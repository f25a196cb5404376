import { refuse } from '@holdpoint/domain';
import { startInstance } from '../cli/instance.ts';
import { stopRequested } from '../cli/stop-request.ts';
import { type Flags, readServerConfig } from '../config/config.ts';
import { openLink } from '../local/open-link.ts';
import { BoardMachine, machineName } from './board-machine.ts';
import { describeRunner } from './describe-runner.ts';
import { findCheckout } from './find-checkout.ts';
import { listRemotes, prefixFor } from './machine-folders.ts';
import { resumeOtherMachines } from './other-machines.ts';
import { prepareMachine } from './prepare-machine.ts';
import { readingAsOperator } from './read-own-tip.ts';
import { STAGING_BRANCH } from './staging-branch.ts';
import { upBanner } from './up-banner.ts';

export async function up(flags: Flags & { agent?: string; open: boolean }): Promise<void> {
  // In a project's shell, DATABASE_URL is that project's own. And a machine speaks plain HTTP to loopback alone.
  const { DATABASE_URL, HOLDPOINT_HOST, HOLDPOINT_URL, ...env } = process.env;
  const config = readServerConfig(flags, { HOLDPOINT_LOG_LEVEL: 'warn', ...env });
  const { dataDir } = config;
  const checkout = await findCheckout(process.cwd());
  const { address, repository } = checkout;
  const prefix = prefixFor(dataDir, checkout);
  const otherRemotes = (await listRemotes(dataDir)).filter((remote) => remote.repository.url !== repository.url);

  // First, as it takes the data folder for this process alone.
  await using instance = await startInstance({ ...config, readTip: readingAsOperator([checkout, ...otherRemotes]) });
  const { url, setupUrl, welcomeLinks } = instance;
  const { local, notes } = await prepareMachine(prefix, checkout, flags.agent);
  await using machine = new BoardMachine(local, instance, console.log);
  const boardId = await machine.resume();
  await using others = await resumeOtherMachines(instance, dataDir, otherRemotes);
  const runner = { ...(await describeRunner(local.configFile)), notes };

  async function show(invitation: string, link: string): Promise<void> {
    console.log(`${invitation}\n  ${link}\n`);
    if (flags.open) await openLink(link, prefix);
  }

  async function welcome(): Promise<void> {
    const token = welcomeLinks.add({
      kind: 'machine',
      setupToken: setupUrl && new URL(setupUrl).hash.slice(1),
      repository,
      branch: STAGING_BRANCH,
      machine: { name: machineName(), ...runner },
      register: (id) => machine.join(id).catch((error: Error) => refuse('wrong_state', error.message)),
    });
    await show(
      `${setupUrl ? 'Make your account and approve' : 'Approve'} this machine with this link:`,
      `${url}/up#${token}`,
    );
    const approvedFor = await machine.startWhenApproved();
    welcomeLinks.drop(token);
    if (approvedFor) console.log(`The machine is approved, and works until Ctrl-C: ${url}/boards/${approvedFor}`);
  }

  const stopping = stopRequested(instance.lost);
  console.log(upBanner({ url, address, runner, command: local.command, others: others.names }));
  const greeting = boardId
    ? show('The machine works until Ctrl-C. Your board:', `${url}/boards/${boardId}`)
    : welcome();
  const failure = await Promise.race([stopping, greeting.then(() => stopping)]);
  if (failure) throw failure;
}
