import { budgetOf, permissionsOf } from '@holdpoint/domain';
import { boardProcedure } from '../board-procedures.ts';

export const getBoard = boardProcedure('read').query(async ({ ctx: { store, boardId, role, person } }) => {
  const [{ board, live, now }, deploys] = await Promise.all([
    store.boards.get(boardId),
    store.boards.listDeploys(boardId),
  ]);
  const { id, name, status, defaultBranch, headSha, repoUrl, repoName, repoVerified, repoToken, repoProblem } = board;
  const held = deploys.find((task) => task.holdsSlot && task.outcomeUnknown);
  return {
    id,
    name,
    status,
    role,
    permissions: permissionsOf(role, person.via),
    repo:
      repoUrl === null
        ? null
        : {
            name: repoName ?? repoUrl,
            url: repoUrl,
            verified: repoVerified,
            hasToken: repoToken !== null,
            problem: repoProblem,
          },
    needsSecondPerson: board.needsSecondPerson,
    defaultBranch,
    headSha,
    live: live && { releaseId: live.id, topicId: live.topicId, commitSha: live.commitSha },
    budget: budgetOf(board, now),
    heldDeploy: held ? { topicId: held.topicId, commitSha: held.approval.commitSha } : null,
  };
});
