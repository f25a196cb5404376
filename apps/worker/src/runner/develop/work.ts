import type { Repository } from '../git/repository.ts';
import type { Orders } from './orders.ts';

/** What a develop task is about. */
export interface Work {
  repository: Repository;
  orders: Orders;
}

export interface Pushed {
  /** The commit that holds this topic's change. */
  commit: string;
  /** Undefined if an earlier try pushed it. */
  summary: string | undefined;
}
