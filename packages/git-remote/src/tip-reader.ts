import { type Remote, readTip, type TipReading } from './read-tip.ts';

const RECENT_MS = 10_000;

interface Flight {
  startedAt: number;
  reading: Promise<TipReading>;
  /** The one reading that is shared by all who ask for a fresh one meanwhile. */
  next?: Promise<TipReading>;
}

/** Reads the tips of remote branches, with at most one Git process for each remote. No method rejects. */
export class TipReader {
  readonly #read: (remote: Remote) => Promise<TipReading>;
  readonly #flights = new Map<string, Flight>();
  readonly #remembered = new Map<string, { reading: TipReading; until: number }>();

  /** `read` must never reject. */
  constructor(read: (remote: Remote) => Promise<TipReading> = readTip) {
    this.#read = read;
  }

  /** How many readings are held, finished or not. */
  get size(): number {
    return this.#flights.size + this.#remembered.size;
  }

  /** A reading that started after this call, and so sees whatever was pushed before it. */
  fresh(remote: Remote): Promise<TipReading> {
    const flight = this.#flights.get(keyOf(remote));
    if (!flight) return this.#start(remote);
    flight.next ??= flight.reading.then(() => this.#start(remote));
    return flight.next;
  }

  /** A reading that started at most 10 s ago, or a failure that ended at most 10 s ago. */
  async recent(remote: Remote): Promise<TipReading> {
    const key = keyOf(remote);
    const now = performance.now();
    const remembered = this.#remembered.get(key);
    if (remembered && now <= remembered.until) return remembered.reading;
    const flight = this.#flights.get(key);
    return flight && now <= flight.startedAt + RECENT_MS ? flight.reading : this.fresh(remote);
  }

  #start(remote: Remote): Promise<TipReading> {
    const key = keyOf(remote);
    const flight: Flight = {
      startedAt: performance.now(),
      reading: this.#read(remote).then((reading) => {
        // With a next reading due, the flight stays listed until that replaces it, so that no caller starts another.
        if (!flight.next) this.#flights.delete(key);
        this.#remember(key, reading, flight.startedAt);
        return reading;
      }),
    };
    this.#flights.set(key, flight);
    return flight.reading;
  }

  #remember(key: string, reading: TipReading, startedAt: number): void {
    const now = performance.now();
    // A timeout is already 10 s old when it ends; counted from its start, it would make every caller wait again.
    const until = (reading.outcome === 'unreachable' ? now : startedAt) + RECENT_MS;
    // Deleting first keeps the map in order of age, so the sweep can stop at the first reading that is still good.
    this.#remembered.delete(key);
    this.#remembered.set(key, { reading, until });
    for (const [oldKey, old] of this.#remembered) {
      if (now <= old.until) break;
      this.#remembered.delete(oldKey);
    }
  }
}

/** Token and permission are part of the key, so that no board sees what only another was allowed to read. */
function keyOf({ url, branch, token, allowLocal }: Remote): string {
  return JSON.stringify([url, branch, token, allowLocal]);
}
