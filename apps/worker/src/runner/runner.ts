import { randomUUID } from 'node:crypto';
import type { Task } from '@holdpoint/mai-client';
import { askStatus } from '../broker/ask.ts';
import { adviceOn } from '../cli/status.ts';
import { reasonOf } from '../problem.ts';
import { type Broker, brokerAt, type Refused } from './board/broker.ts';
import { carryOut } from './carry-out.ts';
import { canDeploy, readRunnerConfig } from './config/read-config.ts';
import type { RunnerConfig } from './config/schema.ts';
import { deployApart } from './deploy/own-process.ts';
import { say } from './log.ts';
import type { Places } from './places.ts';
import { until, wait } from './wait.ts';

const WAIT_SECONDS = 25;
const RETRY_MS = 1000;

interface Running {
  kind: Task['kind'];
  stop: AbortController;
  ended: Promise<void>;
}

/** Claims tasks and carries them out. Each kind has its own loop and its own room, so replies run beside development. */
export class Runner {
  readonly running = new Map<number, Running>();
  readonly #places: Places;
  readonly #broker: Broker;
  readonly #stop: AbortSignal;
  readonly #said = new Map<string, string>();
  #config: RunnerConfig;
  #pausedUntil = 0;

  constructor(places: Places, config: RunnerConfig, stop: AbortSignal) {
    this.#places = places;
    this.#broker = brokerAt(places.socket);
    this.#config = config;
    this.#stop = stop;
  }

  /** Until the signal. Then it hands back its tasks, but for a deploy, which goes on by itself. */
  async work(): Promise<void> {
    await Promise.all((['reply', 'develop', 'deploy'] as const).map((kind) => this.#keepClaiming(kind)));
    const tasks = [...this.running.values()];
    for (const { stop } of tasks) stop.abort();
    if (tasks.some(({ kind }) => kind === 'deploy'))
      say('The deploy that is running goes on, and will post its result.');
    await Promise.all(tasks.map(({ kind, ended }) => kind === 'deploy' || ended));
  }

  async #keepClaiming(kind: Task['kind']): Promise<void> {
    // Kept until an answer comes, so that a lost one strands no task.
    let client_claim_id = randomUUID();
    while (!this.#stop.aborted) {
      await this.#reloadConfig();
      if (!this.#hasRoomFor(kind)) {
        const ends = [...this.running.values()].map(({ ended }) => ended);
        await until(this.#stop, Promise.race([wait(RETRY_MS), ...ends])).catch(() => {});
        continue;
      }
      const lease_seconds = Math.ceil(this.#config.limits.lease / 1000);
      const asked = { kinds: [kind], wait: WAIT_SECONDS, lease_seconds, client_claim_id };
      const answer = await this.#broker.call('claim', asked, this.#stop);
      if (answer._res === 'err') await this.#waitOut(answer);
      else {
        client_claim_id = randomUUID();
        this.#sayChange('link', '', 'The board can be reached again.');
        for (const task of answer.tasks) await this.#begin(task);
      }
    }
  }

  #hasRoomFor(kind: Task['kind']): boolean {
    const busy = [...this.running.values()].filter((task) => task.kind === kind).length;
    if (kind === 'deploy') return canDeploy(this.#config) && busy === 0;
    return Date.now() >= this.#pausedUntil && busy < this.#config.limits.at_once;
  }

  async #begin(task: Task): Promise<void> {
    const { id, kind, claim_token } = task;
    const release = () => this.#broker.call('release', { task_id: id, claim_token });
    // The claim was already waiting when the pause began.
    if (kind !== 'deploy' && Date.now() < this.#pausedUntil) return void (await release());
    // Its lease ran out here, and the earlier go must leave the worktree first.
    const earlier = this.running.get(id);
    earlier?.stop.abort();
    await earlier?.ended;
    await this.#reloadConfig();

    const [places, config, stop] = [this.#places, this.#config, new AbortController()];
    const name = `Topic ${task.topic_id}, ${kind}`;
    const pause = () => {
      this.#pausedUntil = Date.now() + config.limits.pause;
      return config.limits.pause;
    };
    say(`${name}: started`);
    const work =
      kind === 'deploy'
        ? deployApart(places, config, task)
        : carryOut(task, { places, config, pause, stop: stop.signal });
    const ended = work
      .catch(async (error) => {
        // For a deploy, the server then says that the outcome is unknown. Anything else would come straight back.
        if (kind === 'deploy') await release();
        return `broke off (${reasonOf(error)})`;
      })
      .then((outcome) => {
        this.running.delete(id);
        say(`${name}: ${outcome}`);
      });
    this.running.set(id, { kind, stop, ended });
  }

  async #reloadConfig(): Promise<void> {
    try {
      this.#config = await readRunnerConfig(this.#places.config);
      this.#sayChange('config', '', 'The config can be used again.');
    } catch (error) {
      this.#sayChange('config', `${reasonOf(error)}\nGoing on with the config as it was before.`);
    }
  }

  async #waitOut({ code, message }: Refused): Promise<void> {
    if (this.#stop.aborted) return;
    const status = code === 'unauthorized_or_pending' && (await askStatus(this.#places.socket).catch(() => undefined));
    this.#sayChange('link', (status && adviceOn(status)) || message);
    await wait(RETRY_MS, this.#stop).catch(() => {});
  }

  /** Says a trouble once, and once more when it is over. */
  #sayChange(about: string, trouble: string, over = ''): void {
    if ((this.#said.get(about) ?? '') !== trouble) say(trouble || over);
    this.#said.set(about, trouble);
  }
}
