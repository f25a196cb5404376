export type { OnBoard } from './board/find-access.ts';
export type { Connection } from './connection.ts';
export { isUnavailable } from './errors.ts';
export type { Channel, Hint } from './feed/hint.ts';
export type { Log } from './log.ts';
export { OperatorError } from './operator-error.ts';
export type { Account } from './person/find-person.ts';
export { openStore, type Store } from './store.ts';
export type { ThreadPost } from './topic/list-posts.ts';
