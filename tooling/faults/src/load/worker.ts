import { createHash, randomBytes } from 'node:crypto';
import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Asked, Task } from '@holdpoint/mai-client';
import { type Actor, Caller, type Credentials, newMark, pause } from './caller.ts';
import { slownessOf } from './slowness.ts';
import type { Board, Person } from './team.ts';

type Report = Asked<'post'>;

/**
 * A worker as the manual describes one. Killing it ends its connections, and loses all that it knows but what a real
 * one has on disk: its credentials, and a result that it has yet to deliver.
 */
export class Worker {
  readonly #board: Board;
  readonly #owner: Person;
  #life: AbortController | undefined;
  #credentials: Credentials | undefined;
  #outbox: Report | undefined;

  constructor(board: Board, owner: Person) {
    this.#board = board;
    this.#owner = owner;
  }

  kill(): boolean {
    const life = this.#life;
    this.#life = undefined;
    life?.abort();
    return life !== undefined;
  }

  async run(actor: Actor): Promise<never> {
    actor.signal.addEventListener('abort', () => this.kill());
    for (; ; await pause(actor, 50, 500)) {
      this.#credentials ??= await this.#join(actor);
      this.#life = new AbortController();
      const { signal } = this.#life;
      setMaxListeners(0, signal);
      await this.#work({ ...actor, signal }, this.#credentials).catch((error) => {
        if (!signal.aborted) throw error;
      });
    }
  }

  async #join(actor: Actor): Promise<Credentials> {
    const secret = randomBytes(32).toString('hex');
    const { worker_id: workerId, verification_code: verificationCode } = await Caller.stranger(actor).demand(
      'mai/worker/register',
      {
        board_id: this.#board.id,
        name: newMark(),
        os: 'linux',
        arch: 'x64',
        secret_sha256: createHash('sha256').update(secret).digest('hex'),
      },
    );
    const kinds = ['reply', 'develop', 'deploy'] as const;
    await new Caller(actor, this.#owner).untilTold('worker.approve', { workerId, verificationCode, kinds: [...kinds] });
    return { by: { kind: 'worker', id: workerId }, headers: { 'x-mai-worker-id': workerId, 'x-mai-secret': secret } };
  }

  /** Until it finds that it was revoked. */
  async #work(actor: Actor, credentials: Credentials): Promise<void> {
    const caller = new Caller(actor, credentials);
    for (;;) {
      if (this.#outbox) await this.#deliver(caller, this.#outbox);
      const lease_seconds = Math.round(actor.random.pick([2, 2, 3, 5]) * slownessOf(actor.network.history));
      const claim = { wait: 1, lease_seconds, client_claim_id: newMark() };
      const { answer, code } = await caller.untilTold('mai/task/claim', claim);
      if (code === 'unauthorized_or_pending') break;
      for (const task of answer?.tasks ?? []) await this.#carryOut(actor, caller, task, lease_seconds);
    }
    await Promise.all([1, 2].map(() => caller.once('mai/task/claim', {})));
    this.#credentials = undefined;
  }

  async #carryOut(actor: Actor, caller: Caller, task: Task, leaseSeconds: number): Promise<void> {
    const { random, signal } = actor;
    const holding = { task_id: task.id, claim_token: task.claim_token };
    const message = () => ({ ...holding, topic_id: task.topic_id, client_msg_id: newMark(), content: newMark() });

    await caller.untilTold('mai/topic', { topic_id: task.topic_id });
    if (random.percent(50)) await caller.repeat('mai/post', { ...message(), role: 'assistant', kind: 'progress' });
    if (random.percent(task.kind === 'deploy' ? 15 : 5))
      return void (await caller.untilTold('mai/task/release', holding));
    // A slow task is renewed late, and then hangs until about the end of that lease, so its result may come too late.
    const isSlow = random.percent(4);
    await (isSlow ? sleep(leaseSeconds * 700, undefined, { signal }) : pause(actor, 0, 80));
    if (isSlow || random.percent(50)) await caller.untilTold('mai/task/lease', holding);
    if (isSlow) await sleep(leaseSeconds * 1000 + random.between(-300, 1000), undefined, { signal });

    const usage = { cost_usd: random.between(1, 99) / 100 };
    this.#outbox = { ...message(), ...(await this.#resultOf(actor, task)), usage, done: 1 };
  }

  async #resultOf({ random }: Actor, { kind }: Task) {
    const isGood = random.percent(85);
    const result_status = isGood ? 'success' : 'failed';
    if (kind === 'reply') return { role: 'planner', kind: isGood ? 'plan' : 'message' } as const;
    if (kind === 'deploy') return { role: 'deployer', kind: 'deploy_result', result_status } as const;
    const commit_sha = isGood ? await this.#board.push() : undefined;
    return { role: 'developer', kind: 'build_result', result_status, commit_sha } as const;
  }

  async #deliver(caller: Caller, report: Report): Promise<void> {
    const told = await caller.repeat('mai/post', report);
    const isOvertaken = told.every(({ code }) => code === 'commit_not_pushed');
    this.#outbox = isOvertaken
      ? { ...report, client_msg_id: newMark(), content: newMark(), commit_sha: await this.#board.push() }
      : undefined;
  }
}
