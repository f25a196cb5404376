// The words and numbers that adapters spell for their wires. They reach the rules only through the router.
export {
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
