import type { Draft } from '../draft.ts';
import type { Release } from './release.ts';

/** A release, with who opened its topic. */
export type AuthoredRelease = Release & { authorId: number };

/** Why a deploy is not this person's to approve, on a board that needs a second person. */
export interface OwnWork {
  reason: 'own_topic' | 'ships_own_topic';
  topicId: number;
}

/**
 * A commit carries the work before it, so approving a colleague's would otherwise be a way to ship one's own.
 * Work that has been live has passed the gate once, and does not count again: all that a rollback moves, and whatever
 * comes up to a release that was live. A rollback's own author is whoever prepared it.
 */
export function findOwnWork(
  personId: number,
  target: AuthoredRelease,
  affected: readonly AuthoredRelease[],
): OwnWork | null {
  if (target.authorId === personId) return { reason: 'own_topic', topicId: target.topicId };
  if (target.repeatsId !== null) return null;
  const shipped = affected.filter(({ position }) => position < target.position).sort((a, b) => a.position - b.position);
  const neverLive = shipped.slice(shipped.findLastIndex(({ wasLive }) => wasLive) + 1);
  const own = neverLive.find(({ authorId }) => authorId === personId);
  return own ? { reason: 'ships_own_topic', topicId: own.topicId } : null;
}

export function explainOwnWork({ reason, topicId }: OwnWork): string {
  return reason === 'own_topic'
    ? 'You opened this topic, and this board needs a second person to approve a deploy. Ask another approver.'
    : `This deploy also ships your topic #${topicId}, and this board needs a second person for that. Ask another approver to deploy yours first.`;
}

/** What the board's rule holds against an approval. What has gone live since it was given no longer counts. */
export function ownWorkIn(
  draft: Draft,
  { personId, releaseId, affects }: { personId: number; releaseId: number; affects: readonly number[] },
): OwnWork | null {
  if (!draft.board.needsSecondPerson) return null;
  const authored = (release: Release) => ({ ...release, authorId: draft.topics.get(release.topicId).authorId });
  const live = draft.board.liveReleaseId === null ? null : draft.releases.get(draft.board.liveReleaseId);
  const affected = draft.releases.where(({ id, position }) => affects.includes(id) && position > (live?.position ?? 0));
  return findOwnWork(personId, authored(draft.releases.get(releaseId)), affected.map(authored));
}
