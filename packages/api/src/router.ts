import { acceptTerms } from './account/accept-terms.ts';
import { confirmAddress, sendConfirmation } from './account/confirm-address.ts';
import { deleteAccount } from './account/delete-account.ts';
import { getAccount } from './account/get-account.ts';
import { requestReset } from './account/request-reset.ts';
import { signUp } from './account/sign-up.ts';
import { actionProcedures } from './actions/procedures.ts';
import { confirmPairing, inspectPairing } from './agent/confirm-pairing.ts';
import { createAgent } from './agent/create-agent.ts';
import { listAgentEvents } from './agent/list-agent-events.ts';
import { listAgents } from './agent/list-agents.ts';
import { preparePairing } from './agent/prepare-pairing.ts';
import { revokeAgent } from './agent/revoke-agent.ts';
import { rotateToken } from './agent/rotate-token.ts';
import { deleteAiToken } from './ai/delete-token.ts';
import { generate } from './ai/generate.ts';
import { getAiSettings } from './ai/get-ai-settings.ts';
import { revealAiToken } from './ai/reveal-token.ts';
import { saveProvider } from './ai/save-provider.ts';
import { setAiMode } from './ai/set-mode.ts';
import { testConnection } from './ai/test-connection.ts';
import { createApiKey } from './api-key/create-api-key.ts';
import { listApiKeys } from './api-key/list-api-keys.ts';
import { revokeApiKey } from './api-key/revoke-api-key.ts';
import { addMember } from './board/add-member.ts';
import { checkRepository } from './board/check-repository.ts';
import { createBoard } from './board/create-board.ts';
import { freeDeploySlot } from './board/free-deploy-slot.ts';
import { getBoard } from './board/get-board.ts';
import { listBoards } from './board/list-boards.ts';
import { listCostsByMonth, listCostsByTopic } from './board/list-costs.ts';
import { listDeploys } from './board/list-deploys.ts';
import { listEvents } from './board/list-events.ts';
import { listMembers } from './board/list-members.ts';
import { pauseBoard, resumeBoard } from './board/pause-board.ts';
import { prepareRollback } from './board/prepare-rollback.ts';
import { removeMember } from './board/remove-member.ts';
import { removeRepositoryToken } from './board/remove-token.ts';
import { renameBoard } from './board/rename-board.ts';
import { setMonthlyCap } from './board/set-monthly-cap.ts';
import { setRepository } from './board/set-repository.ts';
import { setRole } from './board/set-role.ts';
import { setSecondPerson } from './board/set-second-person.ts';
import { getBuild, getBuildFile } from './build/get-build.ts';
import { listBuilds } from './build/list-builds.ts';
import { startBuild } from './build/start-build.ts';
import { getBalance } from './flux/get-balance.ts';
import { grantFlux } from './flux/grant-flux.ts';
import { listBalances } from './flux/list-balances.ts';
import { listFluxEntries } from './flux/list-entries.ts';
import { listInbox } from './inbox/list-inbox.ts';
import { getInstance } from './instance/get-instance.ts';
import { acceptInvitation, inspectInvitation } from './invitation/accept-invitation.ts';
import { createInvitation } from './invitation/create-invitation.ts';
import { listInvitations } from './invitation/list-invitations.ts';
import { revokeInvitation } from './invitation/revoke-invitation.ts';
import { watchChanges } from './live/watch-changes.ts';
import { getMailChoice, setMailChoice } from './notification/mail-choice.ts';
import { unsubscribe } from './notification/unsubscribe.ts';
import { listPeople } from './person/list-people.ts';
import { removePerson } from './person/remove-person.ts';
import { setAdmin } from './person/set-admin.ts';
import { getPreferences } from './preferences/get-preferences.ts';
import { getProfile } from './preferences/get-profile.ts';
import { updatePreferences } from './preferences/update-preferences.ts';
import { updateProfile } from './preferences/update-profile.ts';
import { createProject } from './project/create-project.ts';
import { getProject, getRevision } from './project/get-project.ts';
import { listProjects } from './project/list-projects.ts';
import { listRevisions } from './project/list-revisions.ts';
import { updateProject } from './project/update-project.ts';
import { preparePackage } from './relay/prepare-package.ts';
import { previewPaste } from './relay/preview-paste.ts';
import { submitPaste } from './relay/submit-paste.ts';
import { approveRequest } from './request/approve-request.ts';
import { getRequest } from './request/get-request.ts';
import { listRequests } from './request/list-requests.ts';
import { rejectRequest } from './request/reject-request.ts';
import { claimTasks } from './task/claim-tasks.ts';
import { postReport } from './task/post-report.ts';
import { releaseTask } from './task/release-task.ts';
import { renewLease } from './task/renew-lease.ts';
import { approveDeploy } from './topic/approve-deploy.ts';
import { approvePlan } from './topic/approve-plan.ts';
import { closeTopic } from './topic/close-topic.ts';
import { countTopics } from './topic/count-topics.ts';
import { createTopic } from './topic/create-topic.ts';
import { getEvidence } from './topic/get-evidence.ts';
import { getPost } from './topic/get-post.ts';
import { getTopic } from './topic/get-topic.ts';
import { listByStage } from './topic/list-by-stage.ts';
import { listPosts } from './topic/list-posts.ts';
import { listTopics } from './topic/list-topics.ts';
import { markRead } from './topic/mark-read.ts';
import { postMessage } from './topic/post-message.ts';
import { readThread } from './topic/read-thread.ts';
import { reopenTopic } from './topic/reopen-topic.ts';
import { searchTopics } from './topic/search-topics.ts';
import { stopTopic } from './topic/stop-topic.ts';
import { trpc } from './trpc.ts';
import { addWebhook } from './webhook/add-webhook.ts';
import { listWebhooks } from './webhook/list-webhooks.ts';
import { removeWebhook } from './webhook/remove-webhook.ts';
import { testWebhook } from './webhook/test-webhook.ts';
import { enterAsGuest } from './welcome/enter-as-guest.ts';
import { inspectMachine } from './welcome/inspect-machine.ts';
import { registerMachine } from './welcome/register-machine.ts';
import { approveWorker } from './worker/approve-worker.ts';
import { getNodeArchive, getNodeRelease } from './worker/get-node-release.ts';
import { listWorkers } from './worker/list-workers.ts';
import { registerWorker } from './worker/register-worker.ts';
import { reportStatus } from './worker/report-status.ts';
import { revokeWorker } from './worker/revoke-worker.ts';
import { setWorkerKinds } from './worker/set-worker-kinds.ts';

export const appRouter = trpc.router({
  account: {
    acceptTerms,
    confirmAddress,
    delete: deleteAccount,
    get: getAccount,
    requestReset,
    sendConfirmation,
    signUp,
  },
  action: actionProcedures,
  agent: {
    confirmPairing,
    create: createAgent,
    inspectPairing,
    list: listAgents,
    listEvents: listAgentEvents,
    preparePairing,
    revoke: revokeAgent,
    rotateToken,
  },
  ai: {
    deleteToken: deleteAiToken,
    generate,
    getSettings: getAiSettings,
    revealToken: revealAiToken,
    saveProvider,
    setMode: setAiMode,
    testConnection,
  },
  apiKey: { create: createApiKey, list: listApiKeys, revoke: revokeApiKey },
  board: {
    addMember,
    checkRepository,
    create: createBoard,
    freeDeploySlot,
    get: getBoard,
    list: listBoards,
    listCostsByMonth,
    listCostsByTopic,
    listDeploys,
    listEvents,
    listMembers,
    pause: pauseBoard,
    prepareRollback,
    removeMember,
    removeRepositoryToken,
    rename: renameBoard,
    resume: resumeBoard,
    setMonthlyCap,
    setRepository,
    setRole,
    setSecondPerson,
  },
  build: { get: getBuild, getFile: getBuildFile, list: listBuilds, start: startBuild },
  flux: { getBalance, grant: grantFlux, listBalances, listEntries: listFluxEntries },
  inbox: { list: listInbox },
  instance: { get: getInstance },
  invitation: {
    accept: acceptInvitation,
    create: createInvitation,
    inspect: inspectInvitation,
    list: listInvitations,
    revoke: revokeInvitation,
  },
  live: { changes: watchChanges },
  notification: { getMailChoice, setMailChoice, unsubscribe },
  person: { list: listPeople, remove: removePerson, setAdmin },
  preferences: { get: getPreferences, update: updatePreferences },
  profile: { get: getProfile, update: updateProfile },
  project: {
    create: createProject,
    get: getProject,
    getRevision,
    list: listProjects,
    listRevisions,
    update: updateProject,
  },
  relay: { preparePackage, preview: previewPaste, submit: submitPaste },
  request: { approve: approveRequest, get: getRequest, list: listRequests, reject: rejectRequest },
  task: { claim: claimTasks, post: postReport, release: releaseTask, renewLease },
  topic: {
    approveDeploy,
    approvePlan,
    close: closeTopic,
    count: countTopics,
    create: createTopic,
    get: getTopic,
    getEvidence,
    getPost,
    list: listTopics,
    listByStage,
    listPosts,
    markRead,
    post: postMessage,
    readThread,
    reopen: reopenTopic,
    search: searchTopics,
    stop: stopTopic,
  },
  webhook: { add: addWebhook, list: listWebhooks, remove: removeWebhook, test: testWebhook },
  welcome: { enterAsGuest, inspectMachine, registerMachine },
  worker: {
    approve: approveWorker,
    getNodeArchive,
    getNodeRelease,
    list: listWorkers,
    register: registerWorker,
    reportStatus,
    revoke: revokeWorker,
    setKinds: setWorkerKinds,
  },
});

export type AppRouter = typeof appRouter;

/** Calls the router in this process: how the adapters reach it. */
export const createCaller = trpc.createCallerFactory(appRouter);
