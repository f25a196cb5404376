import { createHash } from 'node:crypto';
import { AGENT_ASKS } from '../load/operations.ts';
import { tokensIn } from '../rig/model.ts';
import type { Evidence } from './evidence.ts';
import type { AuditEvent, Rows } from './rows.ts';
import { eventsOf, noteIn } from './traces.ts';
import { write } from './write.ts';

/** Each acknowledged write is there once, a refused one not at all, and nothing is there that nobody sent. */
export function* checkWrites(evidence: Evidence): Generator<string> {
  for (const check of WRITES) yield* check(evidence);
}

const posts = (rows: Rows, authorType: string) => rows.post.filter((post) => post.authorType === authorType);
const events = (action: string, keyOf: (event: AuditEvent) => unknown) => (rows: Rows) =>
  eventsOf(rows, action).map((event) => ({ key: keyOf(event), value: event.topicId }));
const byTopic = ({ topicId }: { topicId: number }) => topicId;

const WRITES = [
  write('The topic', {
    ops: ['topic.create'],
    key: ({ input }) => input.title,
    value: ({ answer }) => answer.id,
    isRepeatable: true,
    traces: ({ topic }) =>
      topic.filter(({ title }) => !title.startsWith('Roll back')).map(({ id, title }) => ({ key: title, value: id })),
  }),
  write("A person's post", {
    ops: ['topic.create', 'topic.post'],
    key: ({ input }) => input.content,
    value: ({ answer }) => ('postId' in answer ? answer.postId : undefined),
    isRepeatable: true,
    traces: (rows) => posts(rows, 'user').map(({ id, content }) => ({ key: content, value: id })),
  }),
  write("A worker's post", {
    ops: ['mai/post'],
    key: ({ input }) => input.content,
    value: ({ answer }) => answer.post_id,
    isRepeatable: true,
    settles: ({ code }) => code === 'claim_lost',
    traces: (rows) => posts(rows, 'mai').map(({ id, content }) => ({ key: content, value: id })),
  }),
  write('The approval', {
    ops: ['topic.approvePlan', 'topic.approveDeploy'],
    key: ({ input }) => input.note,
    traces: ({ post }) => post.filter(({ event }) => event?.endsWith('_approved')).map((it) => ({ key: noteIn(it) })),
  }),
  write('The stop of topic', {
    ops: ['topic.stop', 'topic.close'],
    key: ({ input }) => input.topicId,
    mayLeaveNoTrace: ({ op }) => op === 'topic.close',
    traces: events('topic.stopped', byTopic),
  }),
  write('The closing of topic', {
    ops: ['topic.close'],
    key: ({ input }) => input.topicId,
    traces: events('topic.closed', byTopic),
  }),
  write('The reopening of topic', {
    ops: ['topic.reopen'],
    key: ({ input }) => input.topicId,
    traces: events('topic.reopened', byTopic),
  }),
  write('The rollback to release', {
    ops: ['board.prepareRollback'],
    key: ({ input }) => input.releaseId,
    value: ({ answer }) => answer.topicId,
    traces: events('topic.rollback_prepared', ({ detail }) => detail.releaseId),
  }),
  write('The freeing of the deploy slot of board', {
    ops: ['board.freeDeploySlot'],
    key: ({ input }) => input.boardId,
    traces: events('topic.slot_freed', ({ boardId }) => boardId),
  }),
  write('The registration', {
    ops: ['mai/worker/register'],
    key: ({ input }) => input.name,
    value: ({ answer }) => answer.worker_id,
    traces: ({ worker }) => worker.map(({ id, name }) => ({ key: name, value: id })),
  }),
  write('The approval of worker', {
    ops: ['worker.approve'],
    key: ({ input }) => input.workerId,
    traces: events('worker.approved', ({ detail }) => detail.workerId),
  }),
  write('The revocation of worker', {
    ops: ['worker.revoke'],
    key: ({ input }) => input.workerId,
    traces: ({ worker }) => worker.filter(({ status }) => status === 'revoked').map(({ id }) => ({ key: id })),
  }),
  write('The API key', {
    ops: ['apiKey.create'],
    key: ({ input }) => input.name,
    traces: events('api_key.created', ({ detail }) => detail.name),
  }),
  write('The agent of the pairing', {
    ops: ['agent.confirmPairing'],
    key: ({ input }) => createHash('sha256').update(input.pairingToken).digest('hex'),
    value: ({ answer }) => answer.agentId,
    traces: ({ pairing }) =>
      pairing
        .filter(({ agentId }) => agentId)
        .map(({ tokenSha256, agentId }) => ({ key: tokenSha256, value: agentId })),
  }),
  write('The new token of agent', {
    ops: ['agent.rotateToken'],
    key: ({ input }) => input.agentId,
    traces: events('agent.token_rotated', ({ detail }) => detail.agentId),
  }),
  write('The revocation of agent', {
    ops: ['agent.revoke'],
    key: ({ input }) => input.agentId,
    traces: ({ agent }) => agent.filter(({ status }) => status === 'revoked').map(({ id }) => ({ key: id })),
  }),
  write("An agent's request", {
    ops: [...AGENT_ASKS],
    key: ({ input }) => input.human_summary,
    value: ({ answer }) => answer.request_id,
    isRepeatable: true,
    traces: ({ request }) => request.map(({ id, summary }) => ({ key: summary, value: id })),
  }),
  write('The answer to a request', {
    ops: ['request.approve', 'request.reject'],
    key: ({ input }) => input.note,
    traces: ({ request }) => request.filter(({ note }) => note).map(({ note }) => ({ key: note })),
  }),
  write('The grant', {
    ops: ['flux.grant'],
    key: ({ input }) => `${input.note} of ${input.credits}`,
    traces: ({ fluxEntry }) =>
      fluxEntry.filter(({ kind }) => kind === 'grant').map(({ note, credits }) => ({ key: `${note} of ${credits}` })),
  }),
  write('The charge for a generation of tokens', {
    ops: ['ai.generate'],
    key: ({ input }) => tokensIn(input.description),
    // One that outlasted its reservation is free.
    mayLeaveNoTrace: ({ answer }) => answer?.credits === 0,
    value: ({ answer }) => answer.credits,
    traces: ({ fluxEntry }) =>
      fluxEntry.filter(({ kind }) => kind !== 'grant').map(({ tokens, credits }) => ({ key: tokens, value: -credits })),
  }),
];
