import type { Evidence } from './evidence.ts';
import { groupBy } from './group-by.ts';
import { claimsTold, eventsOf, stepsOfTasks } from './traces.ts';

/** No deploy was handed out twice, or beside another of its board that might still be running. */
export function* checkDeploys({ history, rows }: Evidence): Generator<string> {
  const deploys = new Set(rows.task.filter(({ kind }) => kind === 'deploy').map(({ id }) => id));
  const told = groupBy(claimsTold(history), ({ id }) => id);
  const steps = stepsOfTasks(rows);
  for (const id of deploys) {
    const count = (...actions: string[]) => steps.of(id).filter(({ action }) => actions.includes(action)).length;
    const handed = Math.max(told.of(id).length, count('task.claimed'));
    if (handed > 1) yield `Deploy ${id} was handed out ${handed} times.`;
    if (count('task.finished', 'topic.late_result') > 1) yield `Deploy ${id} has more than one result.`;
  }

  const slots = new Map<number, number>();
  const turns = eventsOf(rows, 'task.claimed', 'task.finished', 'topic.late_result', 'topic.slot_freed');
  for (const { action, boardId, detail } of turns.filter(({ detail }) => deploys.has(detail.taskId))) {
    const holder = slots.get(boardId);
    if (action === 'task.claimed') {
      if (holder) yield `Deploy ${detail.taskId} began while deploy ${holder} might still be running.`;
      slots.set(boardId, detail.taskId);
    } else if (holder === detail.taskId) slots.delete(boardId);
  }
}
