import { join } from 'node:path';
import { OperatorError } from '@holdpoint/store';
import { startInstance } from '../cli/instance.ts';
import { stopRequested } from '../cli/stop-request.ts';
import { readServerConfig } from '../config/config.ts';
import { openLink } from '../local/open-link.ts';
import { firstRequest } from './first-request.ts';
import { addGuest } from './guest.ts';
import { playPerson } from './play-person.ts';
import { openSampleShop } from './sample-shop.ts';
import { prepareShopMachine } from './shop-machine.ts';
import { makeTemporaryFolder } from './temporary-folder.ts';

interface DemoFlags {
  auto: boolean;
  open: boolean;
  agent?: string;
  port?: string;
}

export async function demo(flags: DemoFlags): Promise<void> {
  // From the very start, and for a closed terminal too, so that the folder is always removed.
  const stop = new AbortController();
  const stopping = stopRequested(new Promise(() => {})).then(() => stop.abort());
  process.on('SIGHUP', () => process.kill(process.pid, 'SIGTERM'));
  // A reader such as `head` may leave early.
  process.stdout.on('error', () => {});

  await using folder = await makeTemporaryFolder();
  await runIn(folder.path, flags, stopping, stop.signal).catch((error) => {
    if (!stop.signal.aborted) throw error;
    if (flags.auto) throw new OperatorError('The demo was stopped before its end.');
  });
}

async function runIn(folder: string, flags: DemoFlags, stopping: Promise<void>, signal: AbortSignal): Promise<void> {
  // None of the user's variables: they name the user's own database and data folder.
  const config = readServerConfig(
    { data: join(folder, 'data'), port: flags.port ?? '0' },
    { HOLDPOINT_LOG_LEVEL: 'warn' },
  );
  console.log('Starting a throwaway Holdpoint, a sample shop and a machine…');
  await using shop = await openSampleShop(folder);
  const { machine, isSandboxed } = await prepareShopMachine(folder, shop, flags.agent);
  await using instance = await startInstance(config);

  const { api, credentials } = await addGuest(instance);
  const { id: boardId } = await api.board.create.mutate({ name: 'Corner Bakery', repo: shop.remote });
  const { workerId, verificationCode } = await machine.register(
    instance.url,
    boardId,
    flags.agent ? 'demo' : 'scripted-demo',
  );
  await api.worker.approve.mutate({ workerId, verificationCode, kinds: ['reply', 'develop', 'deploy'] });
  await using _running = await machine.start(flags.auto ? undefined : console.log);
  const { id: topicId } = await api.topic.create.mutate({ boardId, ...firstRequest(shop.url) });

  const agent = flags.agent ? 'your own' : 'a script, not a model (--agent names your own)';
  console.log(`\n  Shop      ${shop.url}\n  Agent     ${agent}\n  Sandbox   ${isSandboxed ? 'on' : 'OFF'}`);
  if (flags.auto) return await playPerson(api, topicId, shop.url, signal);

  const token = instance.welcomeLinks.add({ kind: 'guest', ...credentials, next: `/topics/${topicId}` });
  // Cookies go to every port of a host. By this name, the demo's neither reach the shop nor replace a real instance's.
  const link = `${instance.url.replace('127.0.0.1', 'localhost')}/demo#${token}`;
  console.log(`\nA first request waits for you. This link signs you in, once:\n  ${link}`);
  console.log('\nKeep the shop open beside it. Ctrl-C ends the demo and removes all of it.\n');
  if (flags.open) await openLink(link, folder);
  const failure = await Promise.race([stopping, instance.lost]);
  if (failure) throw failure;
}
