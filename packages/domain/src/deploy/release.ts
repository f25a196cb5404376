import type { Draft } from '../draft.ts';

/** A commit that development produced, and that a person may approve for deploying. */
export interface Release {
  id: number;
  boardId: number;
  topicId: number;
  commitSha: string;
  /** Its place in the board's order: the id of the post that made it. A rollback shares its original's. */
  position: number;
  /** For a rollback, the release that it repeats. */
  repeatsId: number | null;
  wasLive: boolean;
  /** What was live before it. */
  replacedId: number | null;
  createdAt: Date;
}

export function addRelease(
  draft: Draft,
  fields: Pick<Release, 'topicId' | 'commitSha' | 'position' | 'repeatsId'>,
): Release {
  const id = draft.given.nextId('release');
  return draft.releases.put({
    ...fields,
    id,
    boardId: draft.board.id,
    wasLive: false,
    replacedId: null,
    createdAt: draft.now,
  });
}
