export { type Agent, refuseAgent } from './agent/agent.ts';
export { createAgent, refuseUnknownAgent, revokeAgent, revokeAllAgents, rotateToken } from './agent/manage-agent.ts';
export { confirmPairing, demandPairingRate, expiryOf, openPairing, type Pairing } from './agent/pairing.ts';
export {
  type AgentLimits,
  DEFAULT_AGENT_LIMITS,
  QUOTAS,
  type Quota,
  QuotaExceeded,
  type QuotaWindow,
  type Standing,
  type Standings,
  spendRead,
  standingsOf,
} from './agent/quotas.ts';
export { demandScope, SCOPE_MEANINGS, SCOPES, type Scope, tidyScopes } from './agent/scopes.ts';
export { AI_MODES, type AiMode, keptToken, type OwnProvider } from './ai/ai-settings.ts';
export { type Actor, type AuditEvent, type Person, SYSTEM } from './audit.ts';
export { type Board, blankBoard } from './board/board.ts';
export { createBoard } from './board/create-board.ts';
export { removeLeftToken, revokeLeftWorker } from './board/leave-empty.ts';
export { renameBoard } from './board/rename-board.ts';
export {
  newsIn,
  type RepositoryChoice,
  recordTip,
  removeRepositoryToken,
  setRepository,
  type Tip,
} from './board/repository.ts';
export {
  demand,
  type Member,
  may,
  type Permission,
  permissionsOf,
  ROLES,
  type Role,
  rolesThatMay,
} from './board/roles.ts';
export { setBoardStatus } from './board/set-board-status.ts';
export { setRole } from './board/set-role.ts';
export { setSecondPerson } from './board/set-second-person.ts';
export { budgetOf, setMonthlyCap } from './board/spending.ts';
export { withdrawPerson } from './board/withdraw-person.ts';
export { type Command, decide, type Needs } from './decide.ts';
export type { Decision } from './decision.ts';
export { baseReleaseId, type Effect, spanBetween } from './deploy/affects.ts';
export { approveDeploy } from './deploy/approve-deploy.ts';
export { freeDeploySlot } from './deploy/free-deploy-slot.ts';
export { prepareRollback } from './deploy/prepare-rollback.ts';
export type { Release } from './deploy/release.ts';
export { type AuthoredRelease, explainOwnWork, findOwnWork } from './deploy/second-person.ts';
export type { Draft } from './draft.ts';
export { decideInLedger, type LedgerCommand } from './flux/decide.ts';
export { grantFlux, MOST_FLUX } from './flux/grant-flux.ts';
export {
  applyLedgerChanges,
  type FluxEntry,
  type Ledger,
  type LedgerChanges,
  mergeLedgerChanges,
  type Reservation,
  type WriteOff,
} from './flux/ledger.ts';
export {
  creditsFor,
  DEFAULT_TOKENS_PER_CREDIT,
  expireFlux,
  releaseAllFlux,
  releaseFlux,
  reserveFlux,
  settleFlux,
  WRITE_OFFS_PER_DAY,
  writeOffFlux,
} from './flux/spend-flux.ts';
export type { Given, IdKind } from './given.ts';
export { LIMITS } from './limits.ts';
export {
  type Attempt,
  DELIVERY_LIMITS,
  type Settlement,
  settle,
  WEBHOOK_FORMATS,
  type WebhookFormat,
} from './notice/delivery.ts';
export type { NoticeFacts } from './notice/facts.ts';
export {
  KIND_OF_NOTICE,
  MAIL_KINDS,
  type MailKind,
  type Notice,
  type NoticeType,
  noticesOfRequests,
  WEBHOOK_KINDS,
  type WebhookKind,
} from './notice/notice.ts';
export { keysOf, mayHide, PARTS, type PartKind, type Placement } from './preferences/layout.ts';
export { type Choices, LANGUAGES, preferencesOf, THEMES } from './preferences/preferences.ts';
export { COLLABORATION, PROFILE_LIMITS, type Profile, tidySkills } from './preferences/profile.ts';
export { type Build, type BuildFile, type BuildReport, requestOwnBuild } from './project/build.ts';
export {
  createProject,
  type Finding,
  type Project,
  type Revision,
  refuseUnknownProject,
  updateProject,
  type Verdict,
} from './project/project.ts';
export {
  type BuildLease,
  finishBuild,
  handBackBuild,
  renewBuild,
  reportOfNothing,
  takeBuild,
} from './project/run-build.ts';
export { Refusal, type RefusalCode, refuse } from './refusal.ts';
export { approveRequest, expireRequest, refuseUnknownRequest, rejectRequest } from './request/decide-request.ts';
export { commandIn } from './request/relay-paste.ts';
export {
  type Ask,
  expiresAt,
  isSettled,
  quotasToAsk,
  REQUEST_TRANSITIONS,
  type Request,
  type RequestKind,
  type RequestResult,
  type RequestStatus,
  SCOPE_TO_ASK,
} from './request/request.ts';
export { demandCurrent, type Submission, submitRequest } from './request/submit-request.ts';
export { holdBoard } from './restore/hold-board.ts';
export { endRestoredTask, failRestoredBuild, pauseRestoredBoard } from './restore/hold-restored.ts';
export { readQuery, type SearchTerm } from './search/query.ts';
export { markMatches, type StemmedTerm, snippetOf } from './search/snippet.ts';
export { wordsOf } from './search/words.ts';
export { applyChanges, type BoardState, type Changes, emptyState, mergeChanges } from './state.ts';
export { byId } from './table.ts';
export { claimTasks } from './task/claim-tasks.ts';
export { expireTask } from './task/expire-task.ts';
export { CLAIM_LOST } from './task/holding.ts';
export { postReport } from './task/post-report.ts';
export { releaseTask } from './task/release-task.ts';
export { renewLease } from './task/renew-lease.ts';
export type { Report } from './task/report.ts';
export {
  type Claim,
  type ClaimedTask,
  type DeployTask,
  isLive,
  oldestFirst,
  TASK_KINDS,
  type Task,
  type TaskKind,
  type Work,
} from './task/task.ts';
export { revealHidden } from './text/reveal-hidden.ts';
export { allowedActions, type TopicAction } from './topic/actions.ts';
export { approvePlan } from './topic/approve-plan.ts';
export { type Blocker, blockedBy } from './topic/blocked-by.ts';
export { closeTopic, reopenTopic } from './topic/close-topic.ts';
export { once, type UsedKey } from './topic/once.ts';
export { openTopic } from './topic/open-topic.ts';
export { POST_KINDS, type Post, RESULT_STATUSES, type Receipt, WORKER_ROLES } from './topic/post.ts';
export { postMessage } from './topic/post-message.ts';
export { STAGES, type Stage } from './topic/stage.ts';
export { stateDiagram } from './topic/state-diagram.ts';
export { stopTopic } from './topic/stop-topic.ts';
export { TOPIC_STATUSES, type Topic, type TopicStatus } from './topic/topic.ts';
export { TRANSITIONS } from './topic/transitions.ts';
export { approveWorker, revokeWorker, setWorkerKinds } from './worker/manage-worker.ts';
export { expireRegistration, registerWorker } from './worker/register-worker.ts';
export { reportStatus } from './worker/report-status.ts';
export { refuseWorker, type Worker } from './worker/worker.ts';
export { decideInWorkspace, type WorkspaceCommand, type WorkspaceNeeds } from './workspace/decide.ts';
export {
  applyWorkspaceChanges,
  mergeWorkspaceChanges,
  type WorkspaceChanges,
  type WorkspaceState,
} from './workspace/state.ts';
