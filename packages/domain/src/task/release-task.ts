import type { Command } from '../decide.ts';
import { announce, plain } from '../topic/announce.ts';
import { move } from '../topic/transitions.ts';
import { actorOf, admitWorker } from '../worker/worker.ts';
import { abandonTask, describeAbandoned } from './abandon.ts';
import { type Holding, heldTask } from './holding.ts';
import { offerAgain } from './offer-again.ts';

/** Hands a task back without using an attempt. A deploy may have begun, so it ends as if it had expired. */
export const releaseTask = (input: Holding): Command => ({
  needs: { workerId: input.workerId, taskId: input.taskId },
  apply(draft) {
    const worker = admitWorker(draft, input.workerId);
    const task = heldTask(draft, input);
    const [by, detail] = [actorOf(worker), { taskId: task.id }];
    if (task.kind === 'deploy') {
      abandonTask(draft, task, 'released');
      move(draft, task.topicId, 'deployFailed');
      const text = `${plain(worker.name)} gave up ${describeAbandoned([task])}`;
      announce(draft, task.topicId, { by, event: 'released', text, detail });
    } else {
      offerAgain(draft, task, task.attempt);
      draft.audit(by, 'task.released', { topicId: task.topicId, detail });
    }
  },
});
