export type IdKind = 'topic' | 'post' | 'task' | 'release' | 'agent' | 'request' | 'project' | 'build';

/** What the rules cannot make themselves, since they have no clock and no randomness. */
export interface Given {
  now: Date;
  /** Within a board or a workspace, each id of a kind is greater than all before it. */
  nextId(kind: IdKind): number;
  newClaimToken(): string;
}
