import type { Post, Task } from '@holdpoint/mai-client';
import { Interruption } from '../endings.ts';
import { type Broker, patiently, type Refused, type Thread } from './broker.ts';

/** Far more often than the lease needs, so that Stop ends an agent at once. */
const RENEW_MS = 2000;

/** A task that this runner holds. It renews the lease for as long as it lives. */
export class Claim {
  readonly task: Task;
  /** Aborted, with an Interruption, once the claim is lost or the runner is stopping. */
  readonly signal: AbortSignal;
  readonly #broker: Broker;
  readonly #ended = new AbortController();
  readonly #renewals: NodeJS.Timeout;
  readonly #leaseMs: number;
  #renewedAt = Date.now();
  #isRenewing = false;
  #posts: Post[] = [];

  constructor(broker: Broker, task: Task, leaseMs: number, stop: AbortSignal) {
    stop.addEventListener('abort', () => this.#ended.abort(new Interruption('shutdown')));
    this.task = task;
    this.signal = this.#ended.signal;
    this.#broker = broker;
    this.#leaseMs = leaseMs;
    this.#renewals = setInterval(() => void this.#renew(), Math.min(RENEW_MS, leaseMs / 3));
  }

  get holding() {
    return { task_id: this.task.id, claim_token: this.task.claim_token };
  }

  /** Notes a refusal that means that the task is no longer this runner's. */
  heed({ code }: Refused): void {
    if (code === 'claim_lost' || code === 'unauthorized_or_pending') this.#ended.abort(new Interruption('claim_lost'));
  }

  /** For the moment before something that cannot be taken back. It waits for a server that is down. */
  async confirm(): Promise<void> {
    await this.#demand(() => this.#broker.call('lease', this.holding, this.signal));
  }

  /** As it is now. Only new posts travel. */
  async readThread(): Promise<Thread> {
    const after = this.#posts.at(-1)?.id ?? 0;
    const thread = await this.#demand(() => this.#broker.topic(this.task.topic_id, after, this.signal));
    this.#posts = [...this.#posts.filter(({ id }) => id <= after), ...thread.posts];
    return { ...thread, posts: this.#posts };
  }

  /** After a lost claim: whether it only expired, so that the task will be offered again. */
  async mayReturn(): Promise<boolean> {
    const answer = await this.#broker.topic(this.task.topic_id, this.#posts.at(-1)?.id ?? 0, AbortSignal.timeout(3000));
    return answer._res === 'err' || answer.topic.status === 'developing';
  }

  /** If this does not get through, the lease runs out, to much the same effect. */
  async release(): Promise<void> {
    await this.#broker.call('release', this.holding, AbortSignal.timeout(3000));
  }

  async #demand<Answer extends { _res: 'ok' }>(call: () => Promise<Answer | Refused>): Promise<Answer> {
    const answer = await patiently(this.signal, call);
    if (answer._res === 'err') this.heed(answer);
    this.signal.throwIfAborted();
    if (answer._res === 'err') throw new Error(`The server refused: ${answer.message}`);
    return answer;
  }

  async #renew(): Promise<void> {
    if (this.#isRenewing || this.signal.aborted) return;
    this.#isRenewing = true;
    const answer = await this.#broker.call('lease', this.holding, AbortSignal.timeout(15_000));
    this.#isRenewing = false;
    if (answer._res === 'ok') this.#renewedAt = Date.now();
    else this.heed(answer);
    // Other work is worth finishing for the task's next attempt. A deploy has none.
    if (this.task.kind === 'deploy' && Date.now() - this.#renewedAt > this.#leaseMs)
      this.#ended.abort(new Interruption('claim_lost'));
  }

  [Symbol.dispose](): void {
    clearInterval(this.#renewals);
  }
}
