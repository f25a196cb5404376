import { SYSTEM } from '../audit.ts';
import type { Draft } from '../draft.ts';
import type { DeployTask } from '../task/task.ts';
import { announce, plain, shortSha } from '../topic/announce.ts';
import { allows, move } from '../topic/transitions.ts';
import { affectedBy } from './affects.ts';

/** Records a successful deploy: its release is live, and topics whose work it carried along are deployed too. */
export function makeLive(draft: Draft, task: DeployTask): void {
  const { releaseId, commitSha, personName } = task.approval;
  const { effect, releases } = affectedBy(draft, draft.board.liveReleaseId, releaseId);
  draft.patchBoard({ liveReleaseId: releaseId, liveTaskId: task.id });
  draft.releases.patch(releaseId, { wasLive: true });
  if (effect === 'reverts') return;

  const text = `This went live with \`${shortSha(commitSha)}\` of topic #${task.topicId}, which ${plain(personName)} approved.`;
  for (const release of releases) {
    const topic = draft.topics.find(release.topicId);
    if (topic?.releaseId !== release.id || !allows(topic.status, 'shipped')) continue;
    move(draft, topic.id, 'shipped');
    announce(draft, topic.id, { by: SYSTEM, event: 'shipped', text, detail: { taskId: task.id } });
  }
}
