import type { Draft } from '../draft.ts';
import type { EndStatus, Task, TaskKind } from './task.ts';

export const WORK_NOUNS: Record<TaskKind, string> = { reply: 'reply', develop: 'development', deploy: 'deploy' };

export const OUTCOME_UNKNOWN =
  'The outcome is unknown, and the deploy may still be running. No other deploy starts until the machine reports or an approver frees the deploy slot.';

const isRunningDeploy = (task: Task) => task.kind === 'deploy' && task.status === 'claimed';

/** Ends a task with no result. Nothing here can halt a machine, so a running deploy keeps the board's slot. */
export function abandonTask(draft: Draft, task: Task, status: Exclude<EndStatus, 'done'>): void {
  draft.tasks.patch(task.id, { status, outcomeUnknown: isRunningDeploy(task) });
  if (isRunningDeploy(task)) draft.notify('deploy.outcome_unknown', { topicId: task.topicId, taskId: task.id });
}

/** The end of a sentence about these tasks, as they were before they were abandoned. */
export function describeAbandoned(tasks: readonly Task[]): string {
  const nouns = new Set(tasks.map((task) => `the ${WORK_NOUNS[task.kind]}`));
  const sentence = `${[...nouns].join(' and ')}.`;
  return tasks.some(isRunningDeploy) ? `${sentence} ${OUTCOME_UNKNOWN}` : sentence;
}
