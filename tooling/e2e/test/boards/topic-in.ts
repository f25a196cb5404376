import { accepted, DEPLOYED } from '@holdpoint/test-kit';

export const OPEN_STATES = [
  'discussing',
  'plan_approved',
  'developing',
  'dev_done',
  'deploy_approved',
  'deploying',
  'deployed',
  'deploy_failed',
];

/** A new topic in that state, with a plan and no reply queued. `task` is the claim, where one is running. */
export async function topicIn(status, { board, api }) {
  const running = (task) => ({ topicId: task.topic_id, task });
  const ways = {
    discussing: () => board.planned(),
    async plan_approved() {
      const plan = await board.planned();
      await api.topic.approvePlan.mutate(plan);
      return plan;
    },
    developing: async () => running(await board.developing()),
    dev_done: () => board.developed(),
    async deploy_approved() {
      const release = await board.developed();
      await board.approveDeploy(release.topicId);
      return release;
    },
    deploying: async () => running(await board.deploying()),
    deployed: () => board.deployed(),
    async deploy_failed() {
      const task = await board.deploying();
      accepted(await board.worker.post(task, { ...DEPLOYED, result_status: 'failed' }));
      return { topicId: task.topic_id };
    },
  };
  return ways[status]();
}
