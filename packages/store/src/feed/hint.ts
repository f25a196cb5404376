import type { TaskKind } from '@holdpoint/domain';

/**
 * `board`: anything on it changed. `work`: any claim on it may now get another answer. `queue`: one more may get a task.
 * `person`: what they may see changed. `workspace`: anything in that person's changed. `builds`: one was queued.
 * `deliveries`: one may have been.
 */
export type Channel =
  `${'board' | 'work' | 'person' | 'workspace'}:${number}` | `queue:${number}:${TaskKind}` | 'builds' | 'deliveries';

/** Says where to look again, never what is there. One may be lost or doubled. */
export interface Hint {
  channel: Channel;
  /** The topics that changed; null where any may have. */
  topicIds: readonly number[] | null;
}

export function queueHint(boardId: number, kind: TaskKind): Hint {
  return { channel: `queue:${boardId}:${kind}`, topicIds: null };
}

/** Such a hint wakes one sleeping watch, not all. Whoever it wakes passes it on, unless they find the queue empty. */
export function isForOne({ channel }: Hint): boolean {
  return channel.startsWith('queue:');
}

/** Keeps a hint far below the 8,000 bytes that a notification may hold. */
const MOST_TOPICS = 40;

/** Hints not handed on yet: one a channel, however many came. */
export class PendingHints {
  readonly #hints = new Map<Channel, Hint>();

  get isEmpty(): boolean {
    return this.#hints.size === 0;
  }

  add({ channel, topicIds }: Hint): void {
    const before = this.#hints.has(channel) ? this.#hints.get(channel)?.topicIds : [];
    const all = before && topicIds && [...new Set([...before, ...topicIds])];
    this.#hints.set(channel, { channel, topicIds: all && all.length <= MOST_TOPICS ? all : null });
  }

  drop(channel: Channel): void {
    this.#hints.delete(channel);
  }

  take(): Hint[] {
    const hints = [...this.#hints.values()];
    this.#hints.clear();
    return hints;
  }
}
