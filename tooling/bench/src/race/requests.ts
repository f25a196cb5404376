import type { Headers } from '../load.ts';
import type { Contender } from './contender.ts';
import type { Work } from './race.ts';

interface Task {
  id: number;
  topic_id: number;
  claim_token: string;
}

const ANSWER = { client_msg_id: '1', role: 'assistant', kind: 'message', content: 'Here is the answer.', done: 1 };

export async function claim({ name, call }: Contender, worker: Headers, body = {}): Promise<Task> {
  const { tasks } = await call<{ tasks: Task[] }>('/mai/task/claim', worker, body);
  if (!tasks[0]) throw new Error(`${name} handed out no task, though one was queued.`);
  return tasks[0];
}

export async function finish({ call }: Contender, worker: Headers, { id, topic_id, claim_token }: Task) {
  await call('/mai/post', worker, { task_id: id, topic_id, claim_token, ...ANSWER });
}

export async function openTopic({ call, bearer, boardIds }: Contender): Promise<undefined> {
  await call('/trpc/topic.create', bearer, {
    boardId: boardIds[0],
    title: 'A change',
    content: 'Please change the file.',
  });
}

/** A cycle is a claim and the post that finishes it: two requests, each a durable commit. */
export function cycles(lanes: number): Work {
  return {
    lanes,
    needsTasks: true,
    async step(contender, { lane, number }): Promise<undefined> {
      const { workers } = contender;
      // A worker belongs to one board, so with more boards than lanes the workers take turns.
      const worker = workers[workers.length > lanes ? number % workers.length : lane] ?? {};
      await finish(contender, worker, await claim(contender, worker));
    },
  };
}
