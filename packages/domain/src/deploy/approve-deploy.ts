import type { Command } from '../decide.ts';
import { refuse } from '../refusal.ts';
import { queueTask } from '../task/task.ts';
import { needsOf, topicFor } from '../topic/actions.ts';
import { announce, plain, shortSha } from '../topic/announce.ts';
import { type Approve, demandAllRead } from '../topic/approval.ts';
import { move } from '../topic/transitions.ts';
import { affectedBy, baseReleaseId } from './affects.ts';
import { explainOwnWork, ownWorkIn } from './second-person.ts';
import { deployLine } from './slot.ts';

interface ApproveDeploy extends Approve {
  commitSha: string;
  /** The other releases that the person saw it ship or revert. */
  affects: readonly number[];
}

/** Approves the commit that the person was looking at, with all that it brings along, or nothing. */
export const approveDeploy = (input: ApproveDeploy): Command => ({
  needs: { ...needsOf(input), deploys: 'changes' },
  apply(draft) {
    const { by, commitSha, note } = input;
    const topic = topicFor(draft, input, 'approveDeploy');
    const release = topic.releaseId === null ? null : draft.releases.get(topic.releaseId);
    if (release?.commitSha !== commitSha)
      refuse('stale', "That is not this topic's commit. Look at the current one before approving.");

    const { effect, releases } = affectedBy(draft, baseReleaseId(draft.board, deployLine(draft)), release.id);
    const affects = releases.map(({ id }) => id);
    const ownWork = ownWorkIn(draft, { personId: by.id, releaseId: release.id, affects });
    if (ownWork) refuse('forbidden', explainOwnWork(ownWork));

    const others = `${affects.length} other ${affects.length === 1 ? 'release' : 'releases'}`;
    const seen = new Set(input.affects);
    if (seen.size !== affects.length || !affects.every((id) => seen.has(id))) {
      refuse(
        'stale',
        `This deploy ${effect} ${others}, which is not the list that you named. Look again before approving.`,
      );
    }
    demandAllRead(topic, input);

    move(draft, topic.id, 'approveDeploy');
    const also = affects.length > 0 ? `, which also ${effect} ${others}` : '';
    const text = `${plain(by.name)} approved deploying \`${shortSha(commitSha)}\`${also}.`;
    const what = { releaseId: release.id, commitSha, affects, isRollback: release.repeatsId !== null };
    const postId = announce(draft, topic.id, { by, event: 'deploy_approved', text, quote: note, detail: what });
    queueTask(draft, topic.id, { kind: 'deploy', approval: { personId: by.id, personName: by.name, postId, ...what } });
  },
});
