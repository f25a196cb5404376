import type { Command } from '../decide.ts';
import type { Draft } from '../draft.ts';
import { abandonTask, describeAbandoned } from '../task/abandon.ts';
import { liveTasks } from '../task/task.ts';
import { needsOf, type OnTopic, topicFor } from './actions.ts';
import { announce, plain } from './announce.ts';
import { allows, move } from './transitions.ts';

export const stopTopic = (input: OnTopic): Command => ({
  needs: needsOf(input),
  apply(draft) {
    topicFor(draft, input, 'stop');
    stopWork(draft, input);
  },
});

/** Cancels all that is queued or running on the topic, if anything is. */
export function stopWork(draft: Draft, { by, topicId }: OnTopic): void {
  const tasks = liveTasks(draft, topicId);
  if (tasks.length === 0) return;
  for (const task of tasks) abandonTask(draft, task, 'cancelled');
  if (allows(draft.topics.get(topicId).status, 'stop')) move(draft, topicId, 'stop');
  announce(draft, topicId, {
    by,
    event: 'stopped',
    text: `${plain(by.name)} stopped ${describeAbandoned(tasks)}`,
    detail: { taskIds: tasks.map((task) => task.id) },
  });
}
