import type { Person } from '../audit.ts';
import { authorize } from '../board/roles.ts';
import type { Command } from '../decide.ts';
import { refuse } from '../refusal.ts';
import { announce, plain, shortSha } from '../topic/announce.ts';
import { addTopic } from '../topic/open-topic.ts';
import { addRelease } from './release.ts';

/** Opens a topic whose release repeats one that was once live. It still has to be approved, like any other. */
export const prepareRollback = ({ by, releaseId }: { by: Person; releaseId: number }): Command<number> => ({
  needs: { personId: by.id, releaseId },
  apply(draft) {
    authorize(draft, by, 'approve');
    const original = draft.releases.find(releaseId) ?? refuse('not_found', 'There is no such release on this board.');
    if (!original.wasLive) refuse('wrong_state', 'That release was never live, so there is no going back to it.');

    const { commitSha, position } = original;
    const topicId = addTopic(draft, by, `Roll back to ${shortSha(commitSha)}`, 'rollBack').id;
    const release = addRelease(draft, { topicId, commitSha, position, repeatsId: original.id });
    draft.topics.patch(topicId, { releaseId: release.id });
    announce(draft, topicId, {
      by,
      event: 'rollback_prepared',
      text: `${plain(by.name)} prepared a rollback to \`${shortSha(commitSha)}\` of topic #${original.topicId}. Nothing is deployed until it is approved.`,
      detail: { releaseId, commitSha },
    });
    draft.notify('deploy.waiting', { topicId });
    return topicId;
  },
});
