import type { Board } from '../board/board.ts';
import type { Draft } from '../draft.ts';
import { isLive, type Task } from '../task/task.ts';
import type { Release } from './release.ts';

export type Effect = 'ships' | 'reverts';

/**
 * A commit carries all that was pushed before it, so going from `base` to `target` moves other releases too:
 * those whose position is greater than `after` and at most `upTo`.
 */
export function spanBetween(base: Release | null, target: Release): { effect: Effect; after: number; upTo: number } {
  const from = base?.position ?? 0;
  return from <= target.position
    ? { effect: 'ships', after: from, upTo: target.position - 1 }
    : { effect: 'reverts', after: target.position, upTo: from };
}

/** The release that will be live when the next deploy starts, if those `ahead` of it all succeed. */
export function baseReleaseId(board: Board, ahead: readonly Task[]): number | null {
  const last = ahead.filter((task) => task.kind === 'deploy').findLast(isLive);
  return last ? last.approval.releaseId : board.liveReleaseId;
}

/** What deploying a release ships or reverts, in order. A rollback adds no work, so its original is listed for it. */
export function affectedBy(
  draft: Draft,
  baseId: number | null,
  targetId: number,
): { effect: Effect; releases: Release[] } {
  const base = baseId === null ? null : draft.releases.get(baseId);
  const { effect, after, upTo } = spanBetween(base, draft.releases.get(targetId));
  const releases = draft.releases.where(
    ({ repeatsId, position }) => repeatsId === null && position > after && position <= upTo,
  );
  return { effect, releases: releases.sort((a, b) => a.position - b.position) };
}
