import { type Board, baseReleaseId, type DeployTask, type Release, type Topic } from '@holdpoint/domain';
import { checksUrl, commitUrl, compareUrl } from '@holdpoint/git-remote';
import type { Store } from '@holdpoint/store';

interface Subject {
  board: Board;
  live: Release | null;
  deploys: readonly DeployTask[];
  topic: Topic;
  release: Release;
}

/** A topic's release, with what deploying it would ship or revert. A deployed or closed topic has no deploy to come. */
export async function describeRelease(store: Store, { board, live, deploys, topic, release }: Subject) {
  const { id, commitSha } = release;
  const own = deploys.find((task) => task.topicId === topic.id && !task.outcomeUnknown);
  const ahead = deploys.filter((task) => !own || task.id < own.id);
  const isSettled = topic.status === 'deployed' || topic.status === 'closed';
  const isNews = !isSettled && live && live.commitSha !== commitSha;
  return {
    id,
    commitSha,
    commitUrl: board.repoUrl && commitUrl(board.repoUrl, commitSha),
    checksUrl: board.repoUrl && checksUrl(board.repoUrl, commitSha),
    compareUrl: board.repoUrl && isNews ? compareUrl(board.repoUrl, ...inOrder(live, release)) : null,
    isRollback: release.repeatsId !== null,
    isLive: id === live?.id,
    /** A deploy of it ended with no result, and may still be running. */
    holdsSlot: deploys.some((task) => task.outcomeUnknown && task.approval.releaseId === id),
    affects: isSettled ? [] : await store.releases.listAffected(baseReleaseId(board, ahead), release),
  };
}

/** Git hosts list the commits that the second has and the first lacks, so for a rollback the live one comes second. */
function inOrder(a: Release, b: Release): [string, string] {
  return a.position <= b.position ? [a.commitSha, b.commitSha] : [b.commitSha, a.commitSha];
}

/** Where going back leads from a release's topic: to what it replaced while it is live, and otherwise to itself. */
export async function findRollbackTarget(store: Store, release: Release, live: Release | null) {
  if (!release.wasLive || !live) return null;
  const target = release.position === live.position ? await store.releases.find(release.replacedId) : release;
  if (!target || target.position === live.position) return null;
  return {
    releaseId: target.id,
    topicId: target.topicId,
    commitSha: target.commitSha,
    wasReverted: target.position > live.position,
  };
}
