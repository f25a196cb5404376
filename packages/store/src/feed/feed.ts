import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Log } from '../log.ts';
import { type Channel, type Hint, isForOne, PendingHints } from './hint.ts';
import type { Relay } from './relay.ts';
import { Watch } from './watch.ts';

const HINTS_PER_NOTIFICATION = 10;
/** A notification takes a lock on the whole database, so a busy server sends few, each with many hints. */
const NOTIFY_PAUSE_MS = 20;

/** Wakes those who wait for a change: at once within this server, and through NOTIFY on the others. */
export class Feed {
  readonly #relay: Relay;
  readonly #log: Log;
  readonly #sender = randomUUID();
  readonly #watches = new Map<Channel, Set<Watch>>();
  readonly #unsent = new PendingHints();
  #sending: Promise<void> | undefined;

  constructor(relay: Relay, log: Log) {
    this.#relay = relay;
    this.#log = log;
  }

  /** Starts to hear the other servers. After a lost connection every watch is woken, since hints were missed. */
  async listen(): Promise<void> {
    await this.#relay.receive({
      onPayload: (payload) => {
        const { sender, hints } = JSON.parse(payload) as { sender: string; hints: Hint[] };
        if (sender !== this.#sender) this.deliver(hints);
      },
      onGap: () => this.wakeAll(),
    });
  }

  get watched(): Channel[] {
    return [...this.#watches.keys()];
  }

  hasSleeper(channel: Channel): boolean {
    for (const watch of this.#watches.get(channel) ?? []) if (watch.isAsleep) return true;
    return false;
  }

  watch(channels: readonly Channel[]): Watch {
    const watch = new Watch(channels, (channel) => {
      const watches = this.#watches.get(channel);
      if (watches?.delete(watch) && watches.size === 0) this.#watches.delete(channel);
    });
    for (const channel of channels) this.#watches.set(channel, (this.#watches.get(channel) ?? new Set()).add(watch));
    return watch;
  }

  /** To this server's watches only. */
  deliver(hints: readonly Hint[]): void {
    for (const hint of hints) {
      for (const watch of this.#watches.get(hint.channel) ?? []) if (watch.deliver(hint) && isForOne(hint)) break;
    }
  }

  wakeAll(): void {
    this.deliver(this.watched.map((channel) => ({ channel, topicIds: null })));
  }

  /** To every server's watches. Only for what has committed. */
  publish(hints: readonly Hint[]): void {
    if (hints.length === 0) return;
    this.deliver(hints);
    for (const hint of hints) this.#unsent.add(hint);
    this.#sending ??= this.#send();
  }

  /** Resolves once all that was published has been sent. */
  async flush(): Promise<void> {
    await this.#sending;
  }

  async #send(): Promise<void> {
    while (!this.#unsent.isEmpty) {
      const unsent = this.#unsent.take();
      const payloads: string[] = [];
      while (unsent.length > 0) {
        payloads.push(JSON.stringify({ sender: this.#sender, hints: unsent.splice(0, HINTS_PER_NOTIFICATION) }));
      }
      await this.#relay
        .send(payloads)
        .catch((err) => this.#log.warn({ err }, 'Could not notify other servers; they will catch up by polling.'));
      await sleep(NOTIFY_PAUSE_MS);
    }
    this.#sending = undefined;
  }
}
