// The words and numbers that adapters spell for their wires. They reach the rules only through the router.
export {
  type ClaimedTask,
  LIMITS,
  POST_KINDS,
  RESULT_STATUSES,
  Refusal,
  type RefusalCode,
  refuseWorker,
  TASK_KINDS,
  TOPIC_STATUSES,
  WORKER_ROLES,
} from '@holdpoint/domain';
export type { ThreadPost } from '@holdpoint/store';
