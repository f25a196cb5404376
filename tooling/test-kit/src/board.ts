import { TASK_KINDS, type TaskKind } from '@holdpoint/domain';
import type { TestPerson } from './person.ts';
import { createRepository } from './repository.ts';
import { accepted, BUILT, type ClaimOptions, DEPLOYED, PLAN, registerWorker } from './worker.ts';

export type TestBoard = Awaited<ReturnType<typeof createBoard>>;

/**
 * A board with a real repository and one approved worker. Each of `planned` to `deployed` takes a new topic that far,
 * through the public interfaces alone. The owner must be an administrator, since the repository is local.
 */
export async function createBoard({ url, folder }: { url: string; folder: string }, owner: TestPerson, name = 'Shop') {
  const { api } = owner;
  const repo = await createRepository(folder);
  const { id } = await api.board.create.mutate({ name, repo: repo.path, defaultBranch: 'main' });
  const worker = await addWorker();

  async function addWorker(kinds: readonly TaskKind[] = TASK_KINDS, workerName?: string) {
    const added = await registerWorker(url, id, workerName);
    await api.worker.approve.mutate({
      workerId: added.id,
      verificationCode: added.verificationCode,
      kinds: [...kinds],
    });
    return added;
  }

  const topic = (topicId: number) => api.topic.get.query({ topicId });
  const status = async (topicId: number) => (await topic(topicId)).status;

  async function open(title = 'A change', content = 'Please change the file.'): Promise<number> {
    return (await api.topic.create.mutate({ boardId: id, title, content })).id;
  }

  async function planned(title?: string) {
    const topicId = await open(title);
    const { post_id } = accepted(await worker.post(await worker.claim({ kinds: ['reply'] }), PLAN));
    return { topicId, planPostId: post_id };
  }

  async function developing(options: ClaimOptions = {}, title?: string) {
    await api.topic.approvePlan.mutate(await planned(title));
    return worker.claim({ kinds: ['develop'], ...options });
  }

  async function developed(title?: string) {
    const task = await developing({}, title);
    const commitSha = await repo.push();
    accepted(await worker.post(task, { ...BUILT, content: 'Built and pushed.', commit_sha: commitSha }));
    return { topicId: task.topic_id, commitSha };
  }

  /** Approves the topic's release as its page shows it. */
  async function approveDeploy(topicId: number, approver = owner): Promise<void> {
    const { release, lastPostId } = await topic(topicId);
    if (!release) throw new Error(`Topic ${topicId} has no release.`);
    const affects = release.affects.map((other) => other.releaseId);
    await approver.api.topic.approveDeploy.mutate({ topicId, commitSha: release.commitSha, affects, lastPostId });
  }

  async function deploying(options: ClaimOptions = {}, title?: string) {
    await approveDeploy((await developed(title)).topicId);
    return worker.claim({ kinds: ['deploy'], ...options });
  }

  async function deployed(title?: string) {
    const task = await deploying({}, title);
    accepted(await worker.post(task, { ...DEPLOYED, content: 'Deployed and healthy.' }));
    const { release } = await topic(task.topic_id);
    if (!release) throw new Error(`Topic ${task.topic_id} has no release.`);
    return { topicId: task.topic_id, releaseId: release.id, commitSha: release.commitSha };
  }

  return {
    id,
    repo,
    worker,
    addWorker,
    topic,
    status,
    open,
    planned,
    developing,
    developed,
    approveDeploy,
    deploying,
    deployed,
  };
}
