import { type Channel, type Hint, PendingHints } from './hint.ts';

/** Collects hints from the moment it is made, so none falls between reading the database and starting to wait. */
export class Watch implements Disposable {
  readonly #pending = new PendingHints();
  readonly #channels: readonly Channel[];
  readonly #unsubscribe: (channel: Channel) => void;
  #wake: (() => void) | undefined;

  constructor(channels: readonly Channel[], unsubscribe: (channel: Channel) => void) {
    this.#channels = channels;
    this.#unsubscribe = unsubscribe;
  }

  get isAsleep(): boolean {
    return this.#wake !== undefined;
  }

  [Symbol.dispose](): void {
    for (const channel of this.#channels) this.#unsubscribe(channel);
  }

  /** Stops hearing one of its channels, and forgets what came there while it was awake: others were told that too. */
  leave(channel: Channel): void {
    this.#unsubscribe(channel);
    this.#pending.drop(channel);
  }

  /** Tells whether this woke it. */
  deliver(hint: Hint): boolean {
    const wake = this.#wake;
    this.#pending.add(hint);
    wake?.();
    return wake !== undefined;
  }

  /** The hints since the last call, as soon as there are any; none if the time runs out or the signal aborts first. */
  async next(timeoutMs: number, signal?: AbortSignal): Promise<Hint[]> {
    if (this.#pending.isEmpty && !signal?.aborted) {
      await new Promise<void>((resolve) => {
        const wake = () => {
          this.#wake = undefined;
          clearTimeout(timer);
          signal?.removeEventListener('abort', wake);
          resolve();
        };
        const timer = setTimeout(wake, timeoutMs);
        signal?.addEventListener('abort', wake);
        this.#wake = wake;
      });
    }
    return this.#pending.take();
  }
}
