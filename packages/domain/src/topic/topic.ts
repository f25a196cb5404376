export const TOPIC_STATUSES = [
  'discussing',
  'plan_approved',
  'developing',
  'dev_done',
  'deploy_approved',
  'deploying',
  'deployed',
  'deploy_failed',
  'closed',
] as const;
export type TopicStatus = (typeof TOPIC_STATUSES)[number];

export interface Topic {
  id: number;
  boardId: number;
  title: string;
  authorId: number;
  status: TopicStatus;
  /** What reopening restores; null unless closed. */
  closedFrom: TopicStatus | null;
  planPostId: number | null;
  releaseId: number | null;
  lastPostId: number;
  createdAt: Date;
  /** When it last went through a transition: since then, it has been waiting for the next. */
  movedAt: Date;
  updatedAt: Date;
}
