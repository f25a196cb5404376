import type { Caller } from '../context.ts';

/** A request's standing with the server that let it in. */
export interface Visit {
  /** Says whose request it has turned out to be. */
  by(caller: Caller): Visit;
  /** Waits for news without counting as load. Refuses a caller who has too many calls waiting. */
  idle<Result>(wait: () => Promise<Result>): Promise<Result>;
}

declare module 'node:http' {
  interface IncomingMessage {
    /** Set by the server before any route sees the request. */
    visit: Visit;
  }
}
