import { allowedActions, blockedBy, may, refuse, type TopicAction } from '@holdpoint/domain';
import { topicProcedure } from '../board-procedures.ts';
import { describeRelease, findRollbackTarget } from './describe-release.ts';

export const getTopic = topicProcedure('read').query(async ({ ctx: { store, boardId, role, person }, input }) => {
  const [found, { board, live }, deploys, machines] = await Promise.all([
    store.topics.find(boardId, input.topicId),
    store.boards.get(boardId),
    store.boards.listDeploys(boardId),
    store.workers.list(boardId),
  ]);
  const { topic, release, tasks } = found ?? refuse('not_found', 'There is no such topic.');
  const { id, title, status, authorName, createdAt, planPostId, lastPostId } = topic;

  const actions: (TopicAction | 'rollBack')[] = allowedActions(topic, tasks.length > 0, role, person.via);
  const rollbackTarget = release && (await findRollbackTarget(store, release, live));
  if (rollbackTarget && may(role, person.via, 'approve')) actions.push('rollBack');
  return {
    id,
    boardId,
    title,
    status,
    authorName,
    createdAt,
    planPostId,
    lastPostId,
    allowedActions: actions,
    blockedBy: blockedBy({ board, tasks, deploys, workers: machines.filter((worker) => worker.status === 'approved') }),
    tasks: tasks.map(({ id, kind, status, attempt, claim }) => ({
      id,
      kind,
      status,
      attempt,
      workerName: claim?.workerName ?? null,
    })),
    release: release && (await describeRelease(store, { board, live, deploys, topic, release })),
    rollbackTarget,
  };
});
