import type { Person } from '../audit.ts';
import { authorize, may, type Permission, type Role } from '../board/roles.ts';
import type { Draft } from '../draft.ts';
import { refuse } from '../refusal.ts';
import { liveTasks } from '../task/task.ts';
import type { Topic } from './topic.ts';
import { allows } from './transitions.ts';

export type TopicAction = 'post' | 'approvePlan' | 'approveDeploy' | 'stop' | 'close' | 'reopen';

interface ActionRule {
  permission: Permission;
  isPossible(topic: Topic, hasLiveTasks: boolean): boolean;
  otherwise: string;
}

/** What people do to a topic. The commands and the buttons both read this, so they cannot disagree. */
const ACTIONS: Record<TopicAction, ActionRule> = {
  post: {
    permission: 'post',
    isPossible: (topic) => topic.status !== 'closed',
    otherwise: 'This topic is closed. Reopen it to post.',
  },
  approvePlan: {
    permission: 'approve',
    isPossible: (topic) => allows(topic.status, 'approvePlan') && topic.planPostId !== null,
    otherwise: 'No plan is waiting for approval here. Someone may have approved it already.',
  },
  approveDeploy: {
    permission: 'approve',
    isPossible: (topic) => allows(topic.status, 'approveDeploy'),
    otherwise: 'No commit is waiting for approval here. Someone may have approved it already.',
  },
  stop: {
    permission: 'approve',
    isPossible: (_topic, hasLiveTasks) => hasLiveTasks,
    otherwise: 'Nothing is queued or running here, so there is nothing to stop.',
  },
  close: {
    permission: 'approve',
    isPossible: (topic) => topic.status !== 'closed',
    otherwise: 'This topic is already closed.',
  },
  reopen: {
    permission: 'approve',
    isPossible: (topic) => topic.status === 'closed',
    otherwise: 'This topic is already open.',
  },
};

export function allowedActions(topic: Topic, hasLiveTasks: boolean, role: Role, via: Person['via']): TopicAction[] {
  return (Object.keys(ACTIONS) as TopicAction[]).filter(
    (action) => may(role, via, ACTIONS[action].permission) && ACTIONS[action].isPossible(topic, hasLiveTasks),
  );
}

export interface OnTopic {
  by: Person;
  topicId: number;
}

export function needsOf({ by, topicId }: OnTopic) {
  return { personId: by.id, topicId };
}

/** The topic, if this person may take this action on it now. */
export function topicFor(draft: Draft, { by, topicId }: OnTopic, action: TopicAction): Topic {
  const { permission, isPossible, otherwise } = ACTIONS[action];
  authorize(draft, by, permission);
  const topic = draft.topics.find(topicId) ?? refuse('not_found', 'There is no such topic on this board.');
  if (!isPossible(topic, liveTasks(draft, topicId).length > 0)) refuse('wrong_state', otherwise);
  return topic;
}
