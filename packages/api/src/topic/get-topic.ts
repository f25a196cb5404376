import { allowedActions, blockedBy, may, refuse, type TopicAction } from '@holdpoint/domain';
import { topicProcedure } from '../board-procedures.ts';
import { describeRelease, findRollbackTarget } from './describe-release.ts';
import { withholdDeploy } from './withhold-deploy.ts';

export const getTopic = topicProcedure('read').query(async ({ ctx: { store, boardId, role, person }, input }) => {
  const [found, { board, live, now }, deploys, machines, read, prunedPosts] = await Promise.all([
    store.topics.find(boardId, input.topicId),
    store.boards.get(boardId),
    store.boards.listDeploys(boardId),
    store.workers.list(boardId),
    store.topics.findReadPosition(person.id, input.topicId),
    store.retention.countPrunedPosts(input.topicId),
  ]);
  const { topic, release, tasks } = found ?? refuse('not_found', 'There is no such topic.');
  const { id, title, status, authorName, createdAt, planPostId, firstPostId, lastPostId } = topic;

  const actions: (TopicAction | 'rollBack')[] = allowedActions(topic, tasks.length > 0, role, person.via);
  const rollbackTarget = release && (await findRollbackTarget(store, release, live));
  if (rollbackTarget && may(role, person.via, 'approve')) actions.push('rollBack');
  const described = release && (await describeRelease(store, { board, live, deploys, topic, release }));
  const isRuled = board.needsSecondPerson && actions.includes('approveDeploy');
  const withheld = isRuled && described ? await withholdDeploy(store, person.id, described) : null;
  return {
    id,
    boardId,
    title,
    status,
    authorName,
    createdAt,
    planPostId,
    firstPostId,
    lastPostId,
    /** How many posts the operator's limit has taken from the thread. */
    prunedPosts,
    read,
    allowedActions: actions.filter((action) => action !== withheld?.action),
    /** An action that the person's role allows and the board's rule does not, with the reason. */
    withheld,
    blockedBy: blockedBy({
      board,
      now,
      tasks,
      deploys,
      workers: machines.filter((worker) => worker.status === 'approved'),
    }),
    tasks: tasks.map(({ id, kind, status, attempt, claim }) => ({
      id,
      kind,
      status,
      attempt,
      workerName: claim?.workerName ?? null,
    })),
    release: described,
    rollbackTarget,
  };
});
