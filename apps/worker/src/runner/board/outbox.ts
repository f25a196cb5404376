import { mkdir, readdir, readFile, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import * as Schema from 'effect/Schema';
import { replaceFile } from '../../durable-files.ts';
import { type Broker, patiently } from './broker.ts';

const Amount = Schema.optionalKey(Schema.Number);
const OutgoingPost = Schema.Struct({
  task_id: Schema.Int,
  topic_id: Schema.Int,
  claim_token: Schema.String,
  client_msg_id: Schema.String,
  role: Schema.Literals(['planner', 'developer', 'tester', 'reviewer', 'deployer']),
  kind: Schema.Literals([
    'plan',
    'message',
    'progress',
    'build_result',
    'review_result',
    'test_result',
    'deploy_result',
  ]),
  result_status: Schema.optionalKey(Schema.Literals(['success', 'failed', 'blocked'])),
  content: Schema.String,
  done: Schema.Boolean,
  commit_sha: Schema.optionalKey(Schema.String),
  usage: Schema.optionalKey(Schema.Struct({ input_tokens: Amount, output_tokens: Amount, cost_usd: Amount })),
});
export type OutgoingPost = typeof OutgoingPost.Type;

/** Every later version must read what this one left. */
const Entry = Schema.fromJsonString(Schema.Struct({ format: Schema.Literal(1), post: OutgoingPost }));

/**
 * A post is on disk until the server has answered it, so none is lost to a crash or an outage.
 * The server takes a repeated post as the same one, so any process may send any entry at any time.
 */
export class Outbox {
  readonly #folder: string;
  readonly #broker: Broker;
  #written = 0;

  constructor(folder: string, broker: Broker) {
    this.#folder = folder;
    this.#broker = broker;
  }

  /** Gives what sends it. */
  async put(post: OutgoingPost) {
    const order = `${Date.now()}-${String(this.#written++).padStart(9, '0')}`;
    const file = join(this.#folder, `${order}-${post.client_msg_id}.json`);
    await mkdir(this.#folder, { recursive: true, mode: 0o700 })
      .then(() => replaceFile(file, Schema.encodeSync(Entry)({ format: 1, post }), 0o600))
      // With a full disk it is still worth sending.
      .catch(() => {});
    return (signal: AbortSignal) => this.#send(file, post, signal);
  }

  /** Sends, oldest first, what was left by a process that ended. */
  async sendLeftovers(isInHand: (post: OutgoingPost) => boolean, signal: AbortSignal): Promise<void> {
    const names = await readdir(this.#folder).catch(() => []);
    for (const file of names.sort().flatMap((name) => (name.endsWith('.json') ? join(this.#folder, name) : []))) {
      const entry = Schema.decodeUnknownOption(Entry)(await readFile(file, 'utf8').catch(() => ''));
      if (entry._tag === 'None') await rename(file, `${file}.damaged`).catch(() => {});
      else if (!isInHand(entry.value.post)) await this.#send(file, entry.value.post, signal);
    }
  }

  async #send(file: string, post: OutgoingPost, signal: AbortSignal) {
    const answer = await patiently(signal, () => this.#broker.call('post', post));
    await rm(file, { force: true });
    return answer;
  }
}
