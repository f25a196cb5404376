import { applyChanges, blankBoard, byId, decide, emptyState, TASK_KINDS } from '../src/index.ts';

const person = (id, name, via = 'session') => ({ kind: 'person', id, name, via });
export const owner = person(1, 'olga');
export const approver = person(2, 'ari');
export const member = person(3, 'mel');
export const viewer = person(4, 'vic');
export const outsider = person(5, 'otto');
export const ownersKey = person(1, 'olga', 'apiKey');

export const ROLES_AT_START = { 1: 'owner', 2: 'approver', 3: 'member', 4: 'viewer' };
export const REPO = { repoUrl: 'https://git.example.com/team/shop.git', branch: 'main' };

/** One whole board in memory, with a clock that moves only when told to. */
export class World {
  now = new Date('2030-01-01T00:00:00Z');
  lastIds = { topic: 0, post: 0, task: 0, release: 0 };
  tokens = 0;
  posts = [];

  constructor(boardId = 1) {
    const worker = (name, kinds) => ({ id: `${name}-${boardId}`, boardId, name, kinds, status: 'approved' });
    this.workers = [worker('box', [...TASK_KINDS]), worker('spare', [...TASK_KINDS]), worker('laptop', ['reply'])];
    this.state = {
      ...emptyState({ ...blankBoard(boardId, this.now), repoUrl: REPO.repoUrl, repoVerified: true }),
      members: byId(Object.entries(ROLES_AT_START).map(([id, role]) => ({ id: Number(id), role }))),
      workers: byId(this.workers),
    };
  }

  decide(command, given = {}) {
    const decision = decide(this.state, command, {
      now: this.now,
      nextId: (kind) => ++this.lastIds[kind],
      newClaimToken: () => `token-${++this.tokens}`,
      ...given,
    });
    if (decision.ok) {
      this.state = applyChanges(this.state, decision.changes);
      this.posts.push(...decision.changes.posts);
    }
    return decision;
  }

  /** The result of a command that must be accepted. */
  do(command) {
    const decision = this.decide(command);
    if (!decision.ok) throw decision.refusal;
    return decision.result;
  }

  /** `ok`, or the refusal's code. */
  try(command) {
    return this.decide(command).refusal?.code ?? 'ok';
  }

  wait(seconds) {
    this.now = new Date(this.now.getTime() + seconds * 1000);
  }

  get topics() {
    return [...this.state.topics.values()];
  }

  get tasks() {
    return [...this.state.tasks.values()];
  }

  get releases() {
    return [...this.state.releases.values()];
  }
}

export const shaOf = (number) => number.toString(16).padStart(40, 'a');

export function reportOn(task, fields) {
  const message = {
    role: 'assistant',
    kind: 'message',
    resultStatus: null,
    content: 'Text.',
    done: true,
    commitSha: null,
    usage: null,
    ...fields,
  };
  return {
    workerId: task.claim.workerId,
    taskId: task.id,
    topicId: task.topicId,
    claimToken: task.claim.token,
    clientMsgId: JSON.stringify([message.kind, message.resultStatus, message.done]),
    digest: JSON.stringify(message),
    ...message,
  };
}
