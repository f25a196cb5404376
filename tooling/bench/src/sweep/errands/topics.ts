import { randomUUID } from 'node:crypto';
import { BUILT, DEPLOYED, PLAN } from '@holdpoint/test-kit';
import type { Errand, Site } from '../site.ts';

const TEXT = 'Please round prices to whole cents, in the cart and on invoices alike.';

function workerOf({ mai, board: { worker } }: Site) {
  return {
    async claim(kind: string) {
      type Claim = { tasks: { id: number; topic_id: number; claim_token: string }[] };
      const [task] = (await mai<Claim>('/task/claim', worker.headers, { kinds: [kind] }, kind)).tasks;
      if (!task) throw new Error(`There was no ${kind} to claim.`);
      return { task_id: task.id, topic_id: task.topic_id, claim_token: task.claim_token };
    },
    async post(claim: object, report: { kind: string; commit_sha?: string }) {
      const body = { client_msg_id: randomUUID(), content: TEXT, ...claim, ...report };
      return (await mai<{ post_id: number }>('/post', worker.headers, body, report.kind)).post_id;
    },
  };
}

export const discuss: Errand = async (site) => {
  const { api, mai, boardId, board } = site;
  const { id: topicId } = await api.topic.create.mutate({ boardId, title: 'Rounding', content: TEXT });
  const claim = await workerOf(site).claim('reply');
  await mai(`/topic?topic_id=${site.topicId}&after=${site.postId - 1}`, board.worker.headers);
  await mai('/task/lease', board.worker.headers, claim);
  await mai('/task/release', board.worker.headers, claim);
  await api.topic.post.mutate({ topicId, content: TEXT });
  await api.topic.stop.mutate({ topicId });
  await api.topic.close.mutate({ topicId });
  await api.topic.reopen.mutate({ topicId });
};

/** A change goes live. Its rollback is stopped halfway, and a person clears up. */
export const ship: Errand = async (site) => {
  const { api, boardId, board, untimed, product } = site;
  const { claim, post } = workerOf(site);
  const topicId = await untimed(() => board.open());
  const planPostId = await post(await claim('reply'), PLAN);
  await api.topic.markRead.mutate({ topicId, postId: planPostId, planPostId });
  await api.topic.approvePlan.mutate({ topicId, planPostId });
  const commitSha = await untimed(() => board.repo.push());
  await post(await claim('develop'), { ...BUILT, commit_sha: commitSha });
  const { release } = await untimed(() => board.topic(topicId));
  const affects = release?.affects.map(({ releaseId }) => releaseId) ?? [];
  await api.topic.approveDeploy.mutate({ topicId, commitSha, affects });
  await post(await claim('deploy'), DEPLOYED);

  const { rollbackTarget } = await untimed(() => board.topic(topicId));
  if (!rollbackTarget) throw new Error('There was nothing to roll back to.');
  const rollback = await api.board.prepareRollback.mutate(rollbackTarget);
  await untimed(() => board.approveDeploy(rollback.topicId));
  await claim('deploy');
  await untimed(() => product.owner.api.topic.stop.mutate(rollback));
  await api.board.freeDeploySlot.mutate({ boardId });
  await untimed(() => product.owner.api.topic.close.mutate(rollback));
};
