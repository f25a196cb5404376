import type { Draft } from '../draft.ts';
import { expireLease } from '../task/expire-task.ts';
import { wasClaimedAs } from '../task/holding.ts';
import type { Report } from '../task/report.ts';
import { announce, plain, shortSha } from '../topic/announce.ts';
import { isTerminal } from '../topic/post.ts';
import { actorOf, type Worker } from '../worker/worker.ts';
import { makeLive } from './make-live.ts';

/** If the report tells how a deploy ended after its claim was lost, records that, once, and answers true. */
export function takeLateResult(draft: Draft, report: Report, worker: Worker): boolean {
  const { resultStatus, content, taskId } = report;
  const task = draft.tasks.get(taskId);
  const isResult = report.done && report.kind === 'deploy_result' && isTerminal(resultStatus);
  if (!isResult || task.kind !== 'deploy' || !wasClaimedAs(task, report)) return false;
  // The result may arrive between the end of the lease and the record of its expiry.
  expireLease(draft, task);
  if (!draft.tasks.get(taskId).outcomeUnknown) return false;

  draft.tasks.patch(taskId, { outcomeUnknown: false, holdsSlot: false });
  // Once the slot was freed, a later deploy may have replaced this one while its result sat in an outbox.
  const isOvertaken = (draft.board.liveTaskId ?? 0) > taskId;
  const isLive = resultStatus === 'success' && !isOvertaken;
  if (isLive) makeLive(draft, task);

  const commit = `\`${shortSha(task.approval.commitSha)}\``;
  const consequence = isLive ? ` ${commit} is live.` : isOvertaken ? ' A later deploy has succeeded since.' : '';
  announce(draft, task.topicId, {
    by: actorOf(worker),
    event: 'late_result',
    text: `${plain(worker.name)} reported the deploy of ${commit} after its claim had ended: ${resultStatus}.${consequence}`,
    quote: content,
    detail: { taskId, resultStatus, isLive },
  });
  return true;
}
