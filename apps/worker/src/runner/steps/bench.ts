import type { Step } from '../config/schema.ts';
import type { Checkout } from '../git/checkout.ts';
import type { AgentSite } from '../job.ts';
import type { ProcessTree } from '../sandbox/process-tree.ts';
import { startConfined } from '../sandbox/start-confined.ts';
import { until, wait } from '../wait.ts';
import { followOutput } from './output-tail.ts';
import { type StepResult, untilFailure } from './step-result.ts';

/** In the sandbox, where a link that the checkout has at that place leads nowhere. */
const COPY = 'mkdir -p -- "$(dirname -- "$TO")"; rm -rf -- "$TO"; cp -RL -- "$FROM" "$TO"';
const LONGEST_TEARDOWN_MS = 60_000;

/** A checkout, with the config's steps to run in it, each in a sandbox. Leaving it runs teardown. */
export class Bench {
  readonly #site: AgentSite;
  readonly #checkout: Checkout;
  /** What setup left running, such as a database. */
  readonly #lingering: ProcessTree[] = [];

  constructor(site: AgentSite, checkout: Checkout) {
    this.#site = site;
    this.#checkout = checkout;
  }

  setUp(): Promise<StepResult[]> {
    const { checkout, setup } = this.#site.config;
    const copies = Object.entries(checkout.copy).map(
      ([TO, FROM]): Step => ({ label: `copy ${TO}`, run: COPY, env: { FROM, TO }, pass_env: [], paths: [FROM] }),
    );
    return this.#runAll([...copies, ...setup], true);
  }

  verify(): Promise<StepResult[]> {
    return this.#runAll(this.#site.config.verify, false);
  }

  /** Their commands and output name the test machine, so both stay in the log. */
  async tryOnTestMachine(): Promise<StepResult[]> {
    const steps = this.#site.config.test_machine.map((step, index) => ({
      label: `test machine ${index + 1}`,
      ...step,
    }));
    return (await this.#runAll(steps, false)).map((result) => ({ ...result, output: '' }));
  }

  #runAll(steps: Step[], mayLinger: boolean): Promise<StepResult[]> {
    return untilFailure(steps, (step) => this.#run(step, mayLinger, this.#site.budget.signal));
  }

  async #run(step: Step, mayLinger: boolean, signal: AbortSignal): Promise<StepResult> {
    const { config, log, secrets } = this.#site;
    signal.throwIfAborted();
    log.line(`$ ${step.run}`);
    const startedAt = performance.now();
    const tree = await startConfined(this.#site, this.#checkout, { ...step, mergesOutput: true });
    const output = followOutput(this.#site, tree.stdout, tree.stderr);
    tree.stdin.end();

    const done = new AbortController();
    let outcome: number | undefined | 'late';
    try {
      const late = wait(step.timeout ?? config.limits.step_time, done.signal).then(() => 'late' as const);
      outcome = await until(signal, Promise.race([tree.exitCode, late]));
    } finally {
      done.abort();
      if (mayLinger && outcome === 0) this.#lingering.push(tree);
      else await tree.end();
    }
    log.line(outcome === 'late' ? 'It timed out.' : `Exit code ${outcome}.`);
    return {
      label: secrets.mask(step.label ?? step.run),
      exitCode: outcome === 'late' ? undefined : outcome,
      timedOut: outcome === 'late',
      ms: performance.now() - startedAt,
      output: output(),
    };
  }

  /** Every teardown step runs, however the task ended. */
  async [Symbol.asyncDispose](): Promise<void> {
    for (const step of this.#site.config.teardown) {
      const ran = this.#run({ timeout: LONGEST_TEARDOWN_MS, ...step }, false, new AbortController().signal);
      await ran.catch((error) => this.#site.log.line(`Teardown could not run: ${error}`));
    }
    await Promise.all(this.#lingering.map((tree) => tree.end()));
  }
}
