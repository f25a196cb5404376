import type { Draft } from '../draft.ts';
import { TOPIC_STATUSES, type Topic, type TopicStatus } from './topic.ts';

export interface Transition {
  event: string;
  /** Empty where the event makes the topic. */
  from: readonly TopicStatus[];
  to: TopicStatus;
  /** Words for the diagram. */
  label: string;
}

const OPEN = TOPIC_STATUSES.filter((status) => status !== 'closed');
const AT_REST = ['discussing', 'dev_done', 'deployed', 'deploy_failed'] as const;

/** Every way in which a topic's status changes, but for reopening, which undoes `close`. Closing stops the topic first. */
// biome-ignore format: a table reads best with one row a line
export const TRANSITIONS = [
  { event: 'open',             from: [],                              to: 'discussing',      label: 'a person opens a topic' },
  { event: 'rollBack',         from: [],                              to: 'dev_done',        label: 'a person prepares a rollback' },
  { event: 'planPosted',       from: OPEN,                            to: 'discussing',      label: 'a worker posts a plan' },
  { event: 'approvePlan',      from: ['discussing'],                  to: 'plan_approved',   label: 'A PERSON APPROVES THE PLAN' },
  { event: 'developClaimed',   from: ['plan_approved'],               to: 'developing',      label: 'claimed' },
  { event: 'developSucceeded', from: ['developing'],                  to: 'dev_done',        label: 'commit pushed' },
  { event: 'developFailed',    from: ['developing'],                  to: 'discussing',      label: 'failed' },
  { event: 'approveDeploy',    from: ['dev_done', 'deploy_failed'],   to: 'deploy_approved', label: 'A PERSON APPROVES THE COMMIT' },
  { event: 'deployClaimed',    from: ['deploy_approved'],             to: 'deploying',       label: 'claimed' },
  { event: 'approvalLapsed',   from: ['deploy_approved'],             to: 'dev_done',        label: 'lapsed' },
  { event: 'deploySucceeded',  from: ['deploying'],                   to: 'deployed',        label: 'succeeded' },
  { event: 'deployFailed',     from: ['deploying'],                   to: 'deploy_failed',   label: 'failed or lost' },
  { event: 'shipped',          from: ['dev_done', 'deploy_failed'],   to: 'deployed',        label: 'shipped by a later deploy' },
  { event: 'stop',             from: ['plan_approved', 'developing'], to: 'discussing',      label: 'stopped' },
  { event: 'stop',             from: ['deploy_approved'],             to: 'dev_done',        label: 'stopped' },
  { event: 'stop',             from: ['deploying'],                   to: 'deploy_failed',   label: 'stopped' },
  { event: 'close',            from: AT_REST,                         to: 'closed',          label: 'a person closes it' },
] as const satisfies readonly Transition[];

export type TopicEvent = (typeof TRANSITIONS)[number]['event'];

function findTransition(status: TopicStatus | null, event: TopicEvent): Transition | undefined {
  return TRANSITIONS.find(
    (row: Transition) => row.event === event && (status === null ? row.from.length === 0 : row.from.includes(status)),
  );
}

export function allows(status: TopicStatus, event: TopicEvent): boolean {
  return findTransition(status, event) !== undefined;
}

/** Commands refuse before they get here, so a missing row is a fault in the rules. Null stands for a topic not made yet. */
export function statusAfter(status: TopicStatus | null, event: TopicEvent): TopicStatus {
  const transition = findTransition(status, event);
  if (!transition) throw new Error(`No transition from ${status} on ${event}.`);
  return transition.to;
}

export function move(draft: Draft, topicId: number, event: TopicEvent, fields: Partial<Topic> = {}): void {
  const status = statusAfter(draft.topics.get(topicId).status, event);
  draft.topics.patch(topicId, { ...fields, status, movedAt: draft.now });
}
