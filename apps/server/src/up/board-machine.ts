import { hostname } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Instance } from '../cli/instance.ts';
import type { LocalMachine } from '../local/local-machine.ts';

const POLL_MS = 250;

export const machineName = () => hostname().replace(/\..*/, '') || 'this computer';

/** A local machine's life on its board: asking to join, being approved, and working. */
export class BoardMachine implements AsyncDisposable {
  readonly #machine: LocalMachine;
  readonly #instance: Instance;
  readonly #onLine: (line: string) => void;
  readonly #stopping = new AbortController();
  #running: AsyncDisposable | undefined;
  /** The page may ask twice at once, and a stop may come meanwhile. */
  #joining: Promise<unknown> = Promise.resolve();

  constructor(machine: LocalMachine, instance: Instance, onLine: (line: string) => void) {
    this.#machine = machine;
    this.#instance = instance;
    this.#onLine = onLine;
  }

  /** Starts it if it is approved, and then gives its board. */
  async resume(): Promise<number | undefined> {
    const standing = await this.#readStanding();
    if (standing?.status !== 'approved') return undefined;
    await this.#machine.refresh(this.#instance.url);
    await this.#start();
    return standing.boardId;
  }

  join(boardId: number) {
    const joined = this.#joining.then(async () => {
      const standing = await this.#readStanding();
      if (standing?.boardId !== boardId) return this.#machine.register(this.#instance.url, boardId, machineName());
      await this.#machine.refresh(this.#instance.url);
      return standing;
    });
    this.#joining = joined.catch(() => {});
    return joined;
  }

  /** Starts it once a person has approved it, and then gives its board. Gives nothing if it is disposed of first. */
  async startWhenApproved(): Promise<number | undefined> {
    while (!this.#stopping.signal.aborted) {
      const standing = await this.#readStanding();
      if (standing?.status === 'approved' && !this.#stopping.signal.aborted) {
        this.#joining = this.#joining.then(() => this.#start());
        await this.#joining;
        return standing.boardId;
      }
      await sleep(POLL_MS);
    }
    return undefined;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#stopping.abort();
    await this.#joining.catch(() => {});
    await this.#running?.[Symbol.asyncDispose]();
  }

  async #start(): Promise<void> {
    this.#running = await this.#machine.start(this.#onLine);
  }

  /** Nothing if it has never asked, was revoked or waited too long. */
  async #readStanding() {
    const registration = await this.#machine.readRegistration();
    if (!registration) return undefined;
    const workers = await this.#instance.store.workers.list(registration.boardId);
    const worker = workers.find(({ id }) => id === registration.workerId);
    return worker && { ...registration, status: worker.status };
  }
}
