import { TOPIC_STATUSES } from './topic.ts';

/** A topic's state as lists show it: `plan_ready` is `discussing` with a plan to approve. */
export const STAGES = ['plan_ready', ...TOPIC_STATUSES] as const;
export type Stage = (typeof STAGES)[number];
