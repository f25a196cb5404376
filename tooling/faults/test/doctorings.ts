// Ways to falsify the evidence of a good run. Each changes only what every run has, since it must make progress.

const told = ({ history }, op, matches = () => true) =>
  history.find((call) => call.op === op && call.outcome === 'accepted' && matches(call));
const claimOf = (evidence, kind) => told(evidence, 'mai/task/claim', ({ answer }) => answer.tasks[0]?.kind === kind);
const taskOf = ({ rows }, kind) => rows.task.find((task) => task.kind === kind && task.status === 'done');
const eventOf = ({ rows }, action, matches = () => true) =>
  rows.auditEvent.find((event) => event.action === action && matches(event));
const remove = (list, item) => list.splice(list.indexOf(item), 1);
const log = ({ logs }, msg, err) => logs.push(JSON.stringify({ err, msg }));
const refuse = (call) => Object.assign(call, { outcome: 'refused', code: 'CONFLICT', answer: undefined });

function insertBefore({ rows }, event, fields = {}) {
  rows.auditEvent.splice(rows.auditEvent.indexOf(event), 0, { ...event, id: event.id - 0.5, ...fields });
}

function postOfWorker(evidence) {
  const { answer } = told(evidence, 'mai/post');
  return evidence.rows.post.find(({ id }) => id === answer.post_id);
}

/** The approval of a task that was carried out: the call, and its event. */
function approvalOf(evidence, kind) {
  const { approval } = taskOf(evidence, kind);
  const { content } = evidence.rows.post.find(({ id }) => id === approval.postId);
  return {
    press: evidence.history.find(({ input }) => content.endsWith(`> ${input?.note}`)),
    event: evidence.rows.auditEvent.find(({ detail }) => detail.postId === approval.postId),
  };
}

/** Another worker is told that it has the same task, at the same time. */
function handAgain(evidence, kind) {
  const released = new Set(evidence.history.map(({ op, input }) => op === 'mai/task/release' && input.claim_token));
  const claim = told(
    evidence,
    'mai/task/claim',
    ({ answer: { tasks } }) => tasks[0]?.kind === kind && !released.has(tasks[0].claim_token),
  );
  const tasks = [{ ...claim.answer.tasks[0], claim_token: 'another' }];
  evidence.history.push({ ...claim, by: { kind: 'worker', id: 'w_other' }, answer: { tasks } });
}

// biome-ignore format: a table reads best with one row a line
export const DOCTORINGS = [
  ['writes', 'an acknowledged post is gone', /is there 0 times/, (e) => remove(e.rows.post, postOfWorker(e))],
  ['writes', 'a post is there twice', /is there 2 times/, (e) => e.rows.post.push({ ...postOfWorker(e), id: 1e9 })],
  ['writes', 'a post has another id than its worker was told', /was answered with/, (e) => (postOfWorker(e).id = 1e9)],
  ['writes', 'a refused topic is there', /is there 1 times.*CONFLICT/, (e) => e.history.filter(({ op }) => op === 'topic.create').map(refuse)],
  ['writes', 'a grant is there that nobody sent', /nothing was sent/, (e) => remove(e.history, told(e, 'flux.grant'))],
  ['writes', 'a generation cost more than it said', /was answered with/, (e) => (told(e, 'ai.generate').answer.credits += 1)],

  ['claims', 'a held task is claimed on record', /while w_other held it/, (e) =>
    insertBefore(e, eventOf(e, 'task.claimed'), { actor: { kind: 'worker', id: 'w_other' } })],
  ['claims', 'two workers are told of one lease', /was promised .* had it from/, (e) => handAgain(e, 'reply')],
  ['claims', 'a task is finished by another worker', /without holding it/, (e) => (eventOf(e, 'task.finished').actor.id = 'w_other')],

  ['approvals', 'a develop has none', /no approval/, (e) => (taskOf(e, 'develop').approval = null)],
  ['approvals', 'the approver was told no', /no approval/, (e) => refuse(approvalOf(e, 'deploy').press)],
  ['approvals', 'an API key approved', /no approval/, (e) => (approvalOf(e, 'deploy').press.by = { kind: 'apiKey', id: 1 })],
  ['approvals', 'another plan was approved', /not what was approved/, (e) => (approvalOf(e, 'develop').press.input.planPostId += 1)],
  ['approvals', 'a deploy ships more than was shown', /not what was approved/, (e) => taskOf(e, 'deploy').approval.affects.push(1e9)],
  ['approvals', 'the plan had just been revised', /its topic had 1000000000/, (e) =>
    insertBefore(e, approvalOf(e, 'develop').event, { action: 'task.finished', detail: { kind: 'plan', postId: 1e9 } })],
  ['approvals', 'the approver had just lost their role', /might not approve/, (e) => {
    const { event } = approvalOf(e, 'develop');
    insertBefore(e, event, { action: 'board.role_set', detail: { personId: event.actor.id, role: 'member' } });
  }],
  ['approvals', 'a double click made two tasks', /still live/, (e) => e.rows.task.push({ ...taskOf(e, 'develop'), id: 1e9 })],
  ['approvals', 'a worker is told to deploy another commit', /handed out as/, (e) => (claimOf(e, 'deploy').answer.tasks[0].payload = '{}')],
  ['approvals', 'Git lacks the commit', /never pushed/, (e) => e.commits.splice(0)],
  ['approvals', 'a request runs unapproved', /did not approve/, (e) => refuse(told(e, 'request.approve'))],

  ['deploys', 'two workers are given one', /handed out 2 times/, (e) => handAgain(e, 'deploy')],
  ['deploys', 'two run side by side', /might still be running/, (e) => {
    e.rows.task.push({ ...taskOf(e, 'deploy'), id: 1e9 });
    insertBefore(e, eventOf(e, 'task.claimed', ({ detail }) => detail.kind === 'deploy'), { detail: { taskId: 1e9 } });
  }],

  ['quotas', 'an agent is answered too often', /reads, of 12/, (e) => e.history.push(...Array(12).fill(told(e, 'agent/projects.list')))],
  ['quotas', 'a request is not counted', /requests, and \d+ were counted/, ({ rows }) =>
    remove(rows.quotaUse, rows.quotaUse.find(({ quota }) => quota === 'requests'))],
  ['quotas', 'a person has too many agents', /3 agents, of 2/, (e) => [1, 2].map(() => insertBefore(e, eventOf(e, 'agent.added')))],

  ['balances', 'Flux comes from nowhere', /entries that add up to/, ({ rows }) => (rows.fluxAccount[0].balance += 1)],
  ['balances', 'more is reserved than there is', /Flux, with \d+ reserved/, (e) => (eventOf(e, 'flux.reserved').detail.credits = 1e9)],
  ['balances', 'a reservation is settled twice', /was not open/, (e) => insertBefore(e, eventOf(e, 'flux.settled'))],
  ['balances', "a post's cost is counted twice", /has spent/, ({ rows }) => (rows.board[0].spentMicroUsd += 10_000)],
  ['balances', "a task's cost is derived twice", /has cost/, (e) => e.rows.taskCost.push({ taskId: taskOf(e, 'reply').id, costUsd: '0.1' })],

  ...['topic.opened', 'topic.plan_approved', 'task.finished', 'worker.revoked', 'agent.added', 'request.approved', 'flux.settled'].map(
    (action) => ['audit', `${action} is missing`, /in the audit log/, (e) => remove(e.rows.auditEvent, eventOf(e, action))]),
  ['audit', 'an event has no change', /0 in its table/, ({ rows }) => rows.request.pop()],
  ['audit', 'a task ends with no event', /is cancelled, and its last event/, (e) => (taskOf(e, 'deploy').status = 'cancelled')],

  ['revocations', 'a revoked worker is served', /accepted mai\/topic from worker/, (e) => {
    const { input, endedAt } = told(e, 'worker.revoke');
    e.history.push({ ...told(e, 'mai/topic'), by: { kind: 'worker', id: input.workerId }, sentAt: endedAt + 1 });
  }],
  ['revocations', 'a revoked agent asks', /which had been revoked/, (e) => {
    const actor = { kind: 'agent', id: eventOf(e, 'agent.revoked').detail.agentId };
    e.rows.auditEvent.push({ ...eventOf(e, 'request.made'), id: 1e9, actor });
  }],

  ['failures', 'a caller gets a 500', /HTTP 500/, (e) => Object.assign(told(e, 'topic.get'), { outcome: 'unknown', code: 'HTTP 500' })],
  ['failures', 'a server logs a deadlock', /deadlock/, (e) => log(e, 'Could not run builds.', { code: '40P01', message: 'deadlock detected' })],
  ['failures', "a bug hides behind a worker's 503", /No transition/, (e) => log(e, 'Could not answer a worker.', { message: 'No transition' })],
];
