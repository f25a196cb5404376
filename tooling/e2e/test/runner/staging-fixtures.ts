import { test as base } from './fixtures.ts';

export const NEXT = 'holdpoint/next';

export const test = base
  /** A board on a staging branch. `start` runs a runner that promotes it to `main`. */
  .extend('staging', async ({ api, board, origin, runner, topics }) => {
    await origin.git('branch', NEXT, 'main');
    await api.board.setRepository.mutate({ boardId: board.id, repo: origin.path, defaultBranch: NEXT });

    /** A new topic, not yet approved, that goes back to the release of `topic`. */
    async function rollbackTo(topic) {
      const { release } = await topic.get();
      return topics.at((await api.board.prepareRollback.mutate({ releaseId: release.id })).topicId);
    }

    /** Approves the deploy, expects it to end in `status`, and gives the machine's result. */
    async function deploy(topic, status = 'deployed') {
      await topic.approveDeploy();
      return topic.settles(status);
    }

    return {
      start: (config) => runner.start({ promote_to: 'main', ...config }),
      deploy,
      rollbackTo,
      rollBackTo: async (topic, status) => deploy(await rollbackTo(topic), status),
    };
  });

export const fileOf = (topic) => `topic-${topic.id}.txt`;

/** What a branch holds with the work of these topics, and these other files. */
export const holding = (...items) =>
  ['file.txt', ...items.map((item) => (typeof item === 'string' ? item : fileOf(item)))].sort();
