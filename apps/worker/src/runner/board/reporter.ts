import { randomUUID } from 'node:crypto';
import type { Budget } from '../budget.ts';
import { Interruption } from '../endings.ts';
import type { Site } from '../job.ts';
import type { Refused } from './broker.ts';
import type { Claim } from './claim.ts';
import type { Outbox, OutgoingPost } from './outbox.ts';

export type Report = Pick<OutgoingPost, 'role' | 'kind' | 'result_status' | 'content' | 'commit_sha'>;

/** The server takes 256 KiB. */
const LARGEST_CONTENT = 250 * 1024;

/** A deploy's process must not stay for ever. The runner sends what it leaves. */
const DEPLOY_PATIENCE_MS = 30_000;

interface Setting extends Pick<Site, 'log' | 'secrets'> {
  claim: Claim;
  outbox: Outbox;
  budget?: Budget;
  /** Gives up on a server that is down. What is unsent stays in the outbox. */
  stop: AbortSignal;
}

/** The one way from a task to its thread: masked, with what was spent since the last post, in order, through the outbox. */
export class Reporter {
  hasUnsentResult = false;
  readonly #setting: Setting;
  #last: Promise<unknown> = Promise.resolve();

  constructor(setting: Setting) {
    this.#setting = setting;
  }

  /** The work goes on meanwhile, even if the server is down. */
  tell(report: Report): void {
    if (!this.#setting.claim.signal.aborted) this.#post(report, false).catch(() => {});
  }

  /** Ends the task, or gives the server's refusal. */
  async finish(report: Report): Promise<Refused | undefined> {
    this.hasUnsentResult = true;
    const refusal = await this.#post(report, true).catch(() => Promise.reject(new Interruption('shutdown')));
    this.hasUnsentResult = false;
    return refusal;
  }

  async flush(): Promise<void> {
    await this.#last;
  }

  async #post(report: Report, done: boolean): Promise<Refused | undefined> {
    const { claim, outbox, budget, secrets, log, stop } = this.#setting;
    const usage = budget?.takeUnreported() ?? {};
    const content = cut(secrets.mask(report.content));
    log.line(`Posting ${[report.kind, report.result_status].filter(Boolean).join(', ')}:\n${content}`);
    const saved = outbox.put({
      ...report,
      ...claim.holding,
      ...(Object.keys(usage).length > 0 && { usage }),
      topic_id: claim.task.topic_id,
      client_msg_id: randomUUID(),
      content,
      done,
    });
    const sent = Promise.all([saved, this.#last]).then(([send]) =>
      send(claim.task.kind === 'deploy' ? AbortSignal.timeout(DEPLOY_PATIENCE_MS) : stop),
    );
    this.#last = sent.catch(() => {});

    const answer = await sent;
    if (answer._res === 'ok') return undefined;
    log.line(`The server refused that post: ${answer.message}`);
    // The usage itself may be what was invalid, and would then spoil every later post.
    if (answer.code !== 'invalid_request') budget?.owe(usage);
    claim.heed(answer);
    return answer;
  }
}

function cut(content: string): string {
  const bytes = Buffer.from(content);
  if (bytes.length <= LARGEST_CONTENT) return content;
  return `${bytes.subarray(0, LARGEST_CONTENT)}\n\n(The rest is left out, since a post holds no more.)`;
}
