import type { Board } from '../board/board.ts';
import { spend } from '../board/spending.ts';
import type { Command } from '../decide.ts';
import { takeLateResult } from '../deploy/late-result.ts';
import type { Draft } from '../draft.ts';
import { refuse } from '../refusal.ts';
import { addPost, type Receipt } from '../topic/post.ts';
import type { TopicStatus } from '../topic/topic.ts';
import { actorOf, admitWorker, type Worker } from '../worker/worker.ts';
import { finishTask } from './finish-task.ts';
import { CLAIM_LOST, heldTask } from './holding.ts';
import { checkPushed, checkShape, claimedCommit, wellFormedSha } from './post-rules.ts';
import type { Report } from './report.ts';

export type ReportOutcome =
  | { outcome: 'posted'; postId: number; topicStatus: TopicStatus }
  /** Nothing changed. Git is never asked inside a transaction: read this board's tip, and send the report again with it. */
  | { outcome: 'needs_tip'; board: Board }
  /** The claim is lost, but the thread now shows how that deploy ended. */
  | { outcome: 'late' };

export const postReport = (report: Report): Command<ReportOutcome> => ({
  needs: {
    workerId: report.workerId,
    taskId: report.taskId,
    receipt: { taskId: report.taskId, claimToken: report.claimToken, clientMsgId: report.clientMsgId },
    deploys: report.done && report.kind === 'deploy_result' ? 'changes' : undefined,
    newIds: ['post'],
  },
  apply(draft) {
    const worker = admitWorker(draft, report.workerId);
    const receipt = findReceipt(draft, report);
    if (receipt) return posted(draft, report, receipt.postId);
    if (draft.tasks.find(report.taskId)?.topicId !== report.topicId) refuse('claim_lost', CLAIM_LOST);
    if (takeLateResult(draft, report, worker)) return { outcome: 'late' };

    const task = heldTask(draft, report);
    checkShape(task.kind, report);
    if (task.kind === 'develop' && report.done && report.kind !== 'plan' && report.resultStatus === 'success') {
      const commitSha = claimedCommit(draft.board, report);
      if (!report.tip) return { outcome: 'needs_tip', board: draft.board };
      checkPushed(draft.board, commitSha, report.tip);
      // Releases must stand in the order of their commits. One that was made since the reading may be of a later commit.
      const { developedSha } = draft.board;
      if (developedSha !== report.developedSha && developedSha !== commitSha)
        return { outcome: 'needs_tip', board: draft.board };
    }

    const postId = addWorkerPost(draft, report, worker);
    if (report.done) finishTask(draft, task, report, postId);
    return posted(draft, report, postId);
  },
});

function findReceipt(draft: Draft, { workerId, taskId, claimToken, clientMsgId, digest }: Report): Receipt | undefined {
  const receipt = draft.receipts.find(
    (other) =>
      other.taskId === taskId &&
      other.workerId === workerId &&
      other.claimToken === claimToken &&
      other.clientMsgId === clientMsgId,
  );
  if (receipt && receipt.digest !== digest) {
    refuse('client_msg_id_conflict', 'A different message was posted under this id. Give each message its own.');
  }
  return receipt;
}

function addWorkerPost(draft: Draft, report: Report, worker: Worker): number {
  const { topicId, taskId, claimToken, clientMsgId, digest, role, kind, resultStatus, content, usage, done } = report;
  const commitSha = wellFormedSha(report.commitSha);
  const postId = addPost(draft, topicId, {
    authorType: 'mai',
    authorName: worker.name,
    role,
    kind,
    resultStatus,
    content,
    commitSha,
    usage,
    receipt: { workerId: worker.id, taskId, claimToken, clientMsgId, digest },
  });
  const detail = { taskId, postId, kind, resultStatus, commitSha };
  draft.audit(actorOf(worker), done ? 'task.finished' : 'task.posted', { topicId, detail });
  if (usage?.costUsd) spend(draft, usage.costUsd);
  return postId;
}

function posted(draft: Draft, { topicId }: Report, postId: number): ReportOutcome {
  return { outcome: 'posted', postId, topicStatus: draft.topics.get(topicId).status };
}
