import { type Hint, PendingHints } from './hint.ts';

/** Collects hints from the moment it is made, so none falls between reading the database and starting to wait. */
export class Watch implements Disposable {
  readonly #pending = new PendingHints();
  #wake: (() => void) | undefined;
  readonly #stop: () => void;

  constructor(stop: () => void) {
    this.#stop = stop;
  }

  [Symbol.dispose](): void {
    this.#stop();
  }

  deliver(hint: Hint): void {
    this.#pending.add(hint);
    this.#wake?.();
  }

  /** The hints since the last call, as soon as there are any; none if the time runs out or the signal aborts first. */
  async next(timeoutMs: number, signal?: AbortSignal): Promise<Hint[]> {
    if (this.#pending.isEmpty && !signal?.aborted) {
      await new Promise<void>((resolve) => {
        const wake = () => {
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
