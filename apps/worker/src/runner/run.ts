import { mkdir } from 'node:fs/promises';
import { askStatus } from '../broker/ask.ts';
import { version } from '../version.ts';
import { brokerAt } from './board/broker.ts';
import { Outbox } from './board/outbox.ts';
import { canDeploy, readRunnerConfig } from './config/read-config.ts';
import { deployHandedOver } from './deploy/own-process.ts';
import { demandGit } from './git/demand-git.ts';
import { say } from './log.ts';
import { becomeOnlyRunner } from './only-runner.ts';
import { placesOf } from './places.ts';
import { Runner } from './runner.ts';
import { demandSandbox } from './sandbox/choose-sandbox.ts';
import { searchPath } from './sandbox/environment.ts';
import { sweep } from './sweep.ts';
import { wait } from './wait.ts';

const CHORES_MS = 30_000;
const SWEEP_MS = 3_600_000;

/** `mai_node run`. */
export async function run(options: { config?: string; service?: boolean; deploy?: boolean }): Promise<void> {
  if (options.deploy) return deployHandedOver();
  const startedAt = Date.now();
  const places = placesOf(options.config);
  // From here on, nothing depends on where it was started.
  Object.assign(process.env, { PATH: searchPath(), MAI_SOCKET: places.socket, MAI_PREFIX: places.layout.prefix ?? '' });
  const config = await readRunnerConfig(places.config);
  await demandGit();
  const sandbox = await demandSandbox(config);
  await mkdir(places.state, { recursive: true, mode: 0o700 });
  process.chdir(places.state);
  await becomeOnlyRunner();

  const stop = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) process.once(signal, () => stop.abort());
  const runner = new Runner(places, config, stop.signal);
  const outbox = new Outbox(places.outbox, brokerAt(places.socket));

  async function doChores(): Promise<void> {
    for (let swept = 0; ; await wait(CHORES_MS, stop.signal)) {
      await outbox.sendLeftovers(({ task_id }) => runner.running.has(task_id), stop.signal);
      if (Date.now() - swept > SWEEP_MS) swept = await sweep(places, startedAt).then(Date.now);
      const status = options.service && (await askStatus(places.socket).catch(() => undefined));
      if (status && status.version !== version && runner.running.size === 0 && Date.now() - startedAt > CHORES_MS) {
        say(`Restarting, since the daemon is now version ${status.version}.`);
        stop.abort();
      }
    }
  }

  say(`mai_node ${version} is waiting for tasks (${sandbox}).`);
  if (!canDeploy(config)) say('It claims no deploys, since its config has no deploy step and no promote_to.');
  doChores().catch((error) => stop.signal.aborted || say(`The outbox could not be sent: ${error}`));
  await runner.work();
  process.exit(0);
}
