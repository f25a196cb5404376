import { createHash } from 'node:crypto';
import type { Post } from '@holdpoint/mai-client';
import type { Thread } from '../board/broker.ts';
import type { Claim } from '../board/claim.ts';
import { planOf, steeringPosts } from '../board/steering.ts';
import { blocked } from '../endings.ts';
import { showPost, showPosts } from '../prompts/fill.ts';

/** What is to be built: the approved plan, and what approvers have written, as far as the developer has read. */
export class Orders {
  /** Names this plan in commits. Ids alone would repeat on another instance. */
  readonly key: string;
  readonly #claim: Claim;
  readonly #plan: Post;
  thread: Thread;
  /** The newest steering post that the work takes into account. */
  readUpTo = 0;

  constructor(claim: Claim, thread: Thread) {
    const plan = planOf(thread);
    if (!plan) throw blocked('This topic has no plan.');
    this.#claim = claim;
    this.#plan = plan;
    this.thread = thread;
    const digest = createHash('sha256').update(`${plan.ts_a} ${plan.content}`).digest('hex');
    this.key = `${thread.topic.id}-${plan.id}-${digest.slice(0, 12)}`;
  }

  get unread(): Post[] {
    return steeringPosts(this.thread).filter(({ id }) => id > this.readUpTo);
  }

  /** Reads the thread again. */
  async areCorrected(): Promise<boolean> {
    this.thread = await this.#claim.readThread();
    return this.unread.length > 0;
  }

  /** Reads the thread again, for a turn of the developer that will take all of it into account. */
  async takeUnread(): Promise<Post[]> {
    await this.areCorrected();
    const { unread } = this;
    this.readUpTo = unread.at(-1)?.id ?? this.readUpTo;
    return unread;
  }

  /** For a prompt. */
  show() {
    const posts = showPosts(steeringPosts(this.thread));
    return { title: this.thread.topic.title, plan: showPost(this.#plan), posts };
  }
}
