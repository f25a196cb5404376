import { SYSTEM } from '../audit.ts';
import type { Draft } from '../draft.ts';
import type { DeployTask } from '../task/task.ts';
import { announce, plain, shortSha } from '../topic/announce.ts';
import { allows, move } from '../topic/transitions.ts';
import { affectedBy } from './affects.ts';

/** Records a successful deploy: its release is live, and the topics whose work it put live or took out are told. */
export function makeLive(draft: Draft, task: DeployTask): void {
  const { releaseId, commitSha, personName } = task.approval;
  const { liveReleaseId: replacedId } = draft.board;
  const { effect, releases } = affectedBy(draft, replacedId, releaseId);
  draft.patchBoard({ liveReleaseId: releaseId, liveTaskId: task.id });
  if (replacedId !== releaseId) draft.releases.patch(releaseId, { wasLive: true, replacedId });
  draft.notify('deploy.succeeded', { topicId: task.topicId, taskId: task.id });

  const deploy = `\`${shortSha(commitSha)}\` of topic #${task.topicId}, which ${plain(personName)} approved`;
  const said = { by: SYSTEM, detail: { taskId: task.id } };
  for (const release of releases) {
    const topic = draft.topics.get(release.topicId);
    if (topic.releaseId !== release.id) continue;
    if (effect === 'reverts') {
      announce(draft, topic.id, {
        ...said,
        event: 'reverted',
        text: `This is no longer live: it was reverted by ${deploy}.`,
      });
    } else if (allows(topic.status, 'shipped')) {
      move(draft, topic.id, 'shipped');
      announce(draft, topic.id, { ...said, event: 'shipped', text: `This went live with ${deploy}.` });
    }
  }
}
