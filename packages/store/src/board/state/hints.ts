import type { Changes } from '@holdpoint/domain';
import { type Hint, queueHint } from '../../feed/hint.ts';
import { DELIVERIES_HINT } from '../../notification/write-notices.ts';

/** Who should look again after these changes. A heartbeat leaves no audit event, and wakes nobody. */
export function hintsFor(boardId: number, changes: Changes): Hint[] {
  const { members, workers, topics, tasks, releases, events } = changes;
  if (events.length === 0) return [];
  // What a topic's page shows also depends on its board's state, machines, roles and other deploys.
  // The board's row is no sign of that, since it also changes with each cost that is reported.
  const isBoardWide =
    events.some(({ action }) => action.startsWith('board.')) ||
    members.length + workers.length + releases.length > 0 ||
    tasks.some((task) => task.kind === 'deploy');
  const topicIds = [...topics.map((topic) => topic.id), ...tasks.map((task) => task.topicId)];

  const hints: Hint[] = [{ channel: `board:${boardId}`, topicIds: isBoardWide ? null : topicIds }];
  if (isBoardWide) hints.push({ channel: `work:${boardId}`, topicIds: null });
  else for (const { status, kind } of tasks) if (status === 'queued') hints.push(queueHint(boardId, kind));
  for (const member of members) hints.push({ channel: `person:${member.id}`, topicIds: null });
  if (changes.notices.length > 0) hints.push(DELIVERIES_HINT);
  return hints;
}
