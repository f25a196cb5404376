import { mkdir, mkdtemp } from 'node:fs/promises';
import { join } from 'node:path';
import type { Status } from '../broker/protocol.ts';
import { Problem } from '../problem.ts';
import { resolveAgent } from './agent/resolve-agent.ts';
import { takeTurn } from './agent/take-turn.ts';
import { Budget } from './budget.ts';
import { readRunnerConfig } from './config/read-config.ts';
import { ROLES } from './config/schema.ts';
import { Ending, Interruption } from './endings.ts';
import { Checkout } from './git/checkout.ts';
import { demandGit } from './git/demand-git.ts';
import { openRepository } from './git/repository.ts';
import { connectGitHub } from './github/connect.ts';
import type { AgentSite } from './job.ts';
import { Log } from './log.ts';
import { took } from './markdown.ts';
import type { Places } from './places.ts';
import { removeFolder } from './remove-folder.ts';
import { demandSandbox } from './sandbox/choose-sandbox.ts';
import { Secrets } from './secrets.ts';
import { Bench } from './steps/bench.ts';
import { describeSteps, passed } from './steps/step-result.ts';

const PROMPT = 'This only checks that you can be reached. Use no tool, and answer with the one word: ready';
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
/** As a shell reports Ctrl-C. */
const INTERRUPTED = 130;

/** The runner's links, for `mai_node doctor`: it does what a task would, on the untouched tip, and changes nothing. */
export async function* runnerLinks(places: Places, status: Status): AsyncGenerator<string> {
  const config = await readRunnerConfig(places.config);
  yield `The runner's config is valid: ${places.config}`;
  await demandGit();
  yield `Agents and checks run with ${await demandSandbox(config)}`;

  await mkdir(places.state, { recursive: true, mode: 0o700 });
  using interruption = catchSignals();
  // A clone of its own, since a runner may be at work.
  const folder = await mkdtemp(join(places.state, 'doctor-'));
  using log = new Log(places.logs, 'topic-0.doctor-0.log');
  using budget = new Budget('develop', config.limits, interruption.signal);
  const variables = { HOLDPOINT_TOPIC: '0', HOLDPOINT_TASK: '0' };
  const site = { config, places, log, budget, variables, secrets: new Secrets(config) };
  try {
    yield* tryTip(site, status, folder);
  } catch (error) {
    if (interruption.signal.aborted)
      throw new Problem('It was interrupted before it had tried everything.', INTERRUPTED);
    if (!(error instanceof Ending || error instanceof Interruption)) throw error;
    const lead = error instanceof Interruption ? "The model's provider is at its usage limit.\n" : '';
    throw new Problem(
      lead +
        site.secrets
          .maskCredentials(error.message)
          .replace(/^`{3,}\w*$|\*\*/gm, '')
          .replace(/\n+/g, '\n      '),
    );
  } finally {
    await removeFolder(folder);
  }
}

/** So that Ctrl-C still runs teardown and removes the clone. */
function catchSignals() {
  const stop = new AbortController();
  const abort = () => stop.abort(new Interruption('shutdown'));
  for (const name of SIGNALS) process.on(name, abort);
  return {
    signal: stop.signal,
    [Symbol.dispose]() {
      for (const name of SIGNALS) process.off(name, abort);
    },
  };
}

async function* tryTip(site: AgentSite, { repo_url = '', default_branch = '' }: Status, folder: string) {
  const { config } = site;
  const { signal } = site.budget;
  const repository = await openRepository(config, folder, { repo_url, default_branch });
  const { tip } = await repository.fetch(signal);
  await repository.clone.tryPush(tip, repository.branch, signal);
  yield `${repository.clone.url} can be fetched, and lets you push; ${default_branch} is at ${tip.slice(0, 7)}`;
  if (config.pull_request) {
    await (await connectGitHub(config.pull_request, repository.clone.url)).check(config.promote_to);
    yield `GitHub accepts the token for pull requests into ${config.promote_to}`;
  }

  await using checkout = await Checkout.fresh(repository.clone, folder, 'check', tip, signal);
  await using bench = new Bench(site, checkout);
  for (const steps of [() => bench.setUp(), () => bench.verify()]) {
    for (const result of await steps()) {
      if (!passed(result)) throw new Ending('failed', `On the untouched tip, ${describeSteps([result])}`);
      yield `\`${result.label}\` passes on the untouched tip, in ${took(result.ms)}`;
    }
  }
  if (config.verify.length === 0) yield 'There is no verify step, so changes will not be checked';

  await using desk = await Checkout.fresh(repository.clone, folder, 'work', tip, signal);
  for (const role of new Map(ROLES.map((name) => [config[name], name])).values()) {
    const { known, run } = resolveAgent(config, role);
    const { last } = await takeTurn(site, desk, role, PROMPT);
    if (!last) throw new Ending('failed', `${known?.title ?? run} said nothing. \`mai_node logs\` has its output.`);
    yield `${known?.title ?? run} answers a prompt: ${JSON.stringify(last.slice(0, 80))}`;
  }
}
