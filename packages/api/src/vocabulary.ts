// The words and numbers that adapters spell for their wires. They reach the rules only through the router.
export {
  type AgentLimits,
  type ClaimedTask,
  demandScope,
  LIMITS,
  POST_KINDS,
  QuotaExceeded,
  RESULT_STATUSES,
  Refusal,
  type RefusalCode,
  refuseAgent,
  refuseWorker,
  SCOPE_MEANINGS,
  SCOPES,
  type Standings,
  TASK_KINDS,
  TOPIC_STATUSES,
  WORKER_ROLES,
} from '@holdpoint/domain';
export { guide as mmlGuide } from '@holdpoint/mml';
export type { ThreadPost } from '@holdpoint/store';
