import { createHash, randomBytes, randomUUID } from 'node:crypto';
import { createMaiClient, type MaiClient, type paths, type Refusal, type Task } from '@holdpoint/mai-client';

type BodyOf<Path extends '/post' | '/task/claim'> = paths[Path]['post']['requestBody']['content']['application/json'];
export type ClaimOptions = BodyOf<'/task/claim'>;
export type PostFields = Partial<BodyOf<'/post'>>;

export const PLAN = { role: 'planner', kind: 'plan', content: '1. Change the file.', done: 1 } as const;
export const BUILT = { role: 'developer', kind: 'build_result', result_status: 'success', done: 1 } as const;
export const DEPLOYED = { role: 'deployer', kind: 'deploy_result', result_status: 'success', done: 1 } as const;

/** `ok`, or the refusal's code. */
export function outcome(answer: { _res: 'ok' } | Refusal): string {
  return answer._res === 'ok' ? 'ok' : answer.code;
}

/** The answer, which must not be a refusal. */
export function accepted<Answer extends { _res: 'ok' }>(answer: Answer | Refusal): Answer {
  if (answer._res === 'err') throw new Error(`Refused with ${answer.code}: ${answer.message}`);
  return answer;
}

async function answerOf<Data>(call: Promise<{ data?: Data; response: Response }>): Promise<Data> {
  const { data, response } = await call;
  if (data === undefined) throw new Error(`The worker API answered HTTP ${response.status}.`);
  return data;
}

/** A worker on the generated client. */
export class TestWorker {
  readonly id: string;
  readonly secret: string;
  readonly client: MaiClient;

  constructor(url: string, id: string, secret: string) {
    this.id = id;
    this.secret = secret;
    this.client = createMaiClient({ url, credentials: { workerId: id, secret } });
  }

  get headers() {
    return { 'x-mai-worker-id': this.id, 'x-mai-secret': this.secret };
  }

  requestClaim(body: ClaimOptions = {}) {
    return answerOf(this.client.POST('/task/claim', { body }));
  }

  async claimAll(options?: ClaimOptions): Promise<Task[]> {
    return accepted(await this.requestClaim(options)).tasks;
  }

  /** The next task, which must be there. */
  async claim(options?: ClaimOptions): Promise<Task> {
    const [task] = await this.claimAll(options);
    if (!task) throw new Error('There was no task to claim.');
    return task;
  }

  requestThread(topicId: number, after?: number) {
    return answerOf(
      this.client.GET('/topic', { params: { query: { topic_id: String(topicId), after: after?.toString() } } }),
    );
  }

  async thread(topicId: number, after?: number) {
    return accepted(await this.requestThread(topicId, after));
  }

  lease({ id, claim_token }: Task, lease_seconds?: number) {
    return answerOf(this.client.POST('/task/lease', { body: { task_id: id, claim_token, lease_seconds } }));
  }

  release({ id, claim_token }: Task) {
    return answerOf(this.client.POST('/task/release', { body: { task_id: id, claim_token } }));
  }

  post({ id, topic_id, claim_token }: Task, fields: PostFields = {}) {
    const message = {
      client_msg_id: randomUUID(),
      role: 'assistant',
      kind: 'message',
      content: 'Working on it.',
    } as const;
    return answerOf(this.client.POST('/post', { body: { task_id: id, topic_id, claim_token, ...message, ...fields } }));
  }
}

/** A machine that has asked to join, and is not approved yet. */
export async function registerWorker(url: string, boardId: number, name = 'build-box') {
  const secret = randomBytes(32).toString('hex');
  const secret_sha256 = createHash('sha256').update(secret).digest('hex');
  const body = { board_id: boardId, name, os: 'linux', arch: 'x64', secret_sha256 };
  const answer = accepted(await answerOf(createMaiClient({ url }).POST('/worker/register', { body })));
  return Object.assign(new TestWorker(url, answer.worker_id, secret), { verificationCode: answer.verification_code });
}
