import type { Command } from '../decide.ts';
import { refuse } from '../refusal.ts';
import { queueTask } from '../task/task.ts';
import { needsOf, topicFor } from './actions.ts';
import { announce, plain } from './announce.ts';
import { type Approve, demandAllRead } from './approval.ts';
import { move } from './transitions.ts';

/** Approves the plan that the person was looking at, never one that replaced it meanwhile. */
export const approvePlan = (input: Approve & { planPostId: number }): Command => ({
  needs: needsOf(input),
  apply(draft) {
    const { by, planPostId, note } = input;
    const topic = topicFor(draft, input, 'approvePlan');
    if (topic.planPostId !== planPostId) refuse('stale', 'This plan was revised. Read the new one before approving.');
    demandAllRead(topic, input);

    move(draft, topic.id, 'approvePlan');
    const text = `${plain(by.name)} approved the plan.`;
    const postId = announce(draft, topic.id, { by, event: 'plan_approved', text, quote: note, detail: { planPostId } });
    queueTask(draft, topic.id, {
      kind: 'develop',
      approval: { personId: by.id, personName: by.name, postId, planPostId },
    });
  },
});
