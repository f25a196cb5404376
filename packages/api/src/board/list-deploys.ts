import type { Board, Release } from '@holdpoint/domain';
import { commitUrl, compareUrl } from '@holdpoint/git-remote';
import type { DeployRecord } from '@holdpoint/store';
import { boardProcedure } from '../board-procedures.ts';
import { paging } from '../fields.ts';
import { catchUpToRead } from './keep-up.ts';

export type Outcome = 'queued' | 'running' | 'succeeded' | 'failed' | 'unknown' | 'cancelled' | 'lapsed';

/** The deploy whose commit is live, and every deploy that was approved, newest first. */
export const listDeploys = boardProcedure('read')
  .input(paging)
  .query(async ({ ctx: { store, boardId }, input }) => {
    const progress = await catchUpToRead(store, [boardId]);
    const [{ board, live }, { items, nextCursor }] = await Promise.all([
      store.boards.get(boardId),
      store.deploys.list(boardId, input),
    ]);
    const liveDeploy = await store.deploys.find(board.liveTaskId);
    const { repoUrl, headSha } = board;
    const undeployedUrl =
      repoUrl && live && headSha && headSha !== live.commitSha ? compareUrl(repoUrl, live.commitSha, headSha) : null;
    return {
      live: liveDeploy && { ...describe(liveDeploy, board, live), undeployedUrl },
      items: items.map((deploy) => describe(deploy, board, live)),
      nextCursor,
      ...progress,
    };
  });

function describe(deploy: DeployRecord, board: Board, live: Release | null) {
  const { id, topicId, title, workerName, approvedAt, startedAt, endedAt, approval } = deploy;
  const { releaseId, commitSha, isRollback } = approval;
  const outcome = outcomeOf(deploy);
  return {
    id,
    topicId,
    title,
    releaseId,
    commitSha,
    commitUrl: board.repoUrl && commitUrl(board.repoUrl, commitSha),
    isRollback,
    isLive: id === board.liveTaskId,
    /** Whether `board.prepareRollback` of its release would lead anywhere new. */
    canGoBackTo: outcome === 'succeeded' && deploy.wasLive && deploy.position !== live?.position,
    wasReverted: live !== null && deploy.wasLive && deploy.position > live.position,
    approvedBy: approval.personName,
    approvalPostId: approval.postId,
    approvedAt,
    workerName,
    startedAt,
    endedAt,
    outcome,
  };
}

/** A result counts even if it came late. A deploy that was claimed and gave none may have done anything. */
function outcomeOf({ status, resultStatus, workerName }: DeployRecord): Outcome {
  if (resultStatus) return resultStatus === 'success' ? 'succeeded' : 'failed';
  if (status === 'queued' || status === 'lapsed') return status;
  if (status === 'claimed') return 'running';
  return workerName === null ? 'cancelled' : 'unknown';
}
