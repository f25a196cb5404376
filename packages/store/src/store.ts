import type { Command } from '@holdpoint/domain';
import { findAgents, listAgents } from './agent/find-agent.ts';
import { listAgentEvents } from './agent/list-agent-events.ts';
import { getOpenPairing, preparePairing } from './agent/pairings.ts';
import { deleteAiToken, getAiSettings, revealAiToken, saveOwnProvider, setAiMode } from './ai/ai-settings.ts';
import { sealEvents } from './audit/seal-events.ts';
import { verifyLog } from './audit/verify-log.ts';
import { holdBoards } from './backup/hold-boards.ts';
import { createBoard } from './board/create-board.ts';
import { catchUp, listBehind } from './board/derived/catch-up.ts';
import { accessFinder } from './board/find-access.ts';
import { getBoard, listDeploys } from './board/get-board.ts';
import { listBoardEvents } from './board/list-board-events.ts';
import { listBoards } from './board/list-boards.ts';
import { listCostsByMonth, listCostsByTopic } from './board/list-costs.ts';
import { findDeploy, listDeployHistory } from './board/list-deploy-history.ts';
import { listMembers } from './board/list-members.ts';
import { BOARD } from './board/state/aggregate.ts';
import { Lanes } from './change/lanes.ts';
import type { Database } from './commit.ts';
import { type Connection, connect } from './connection.ts';
import { awaitTasks, expectTask } from './feed/await-tasks.ts';
import { Feed } from './feed/feed.ts';
import { Relay } from './feed/relay.ts';
import { wakeIdleClaims } from './feed/wake-idle-claims.ts';
import { LEDGER } from './flux/aggregate.ts';
import { getBalance, listBalances, listFluxEntries } from './flux/find-flux.ts';
import { measureBacklog } from './health/measure-backlog.ts';
import { forgetAttempts, spendAttempt } from './limits/attempts.ts';
import { countMade } from './limits/count-made.ts';
import { listOverdue } from './list-overdue.ts';
import type { Log } from './log.ts';
import { migrate } from './migrate.ts';
import { addWebhook, queueTest, removeWebhook } from './notification/change-webhooks.ts';
import { listWebhooks } from './notification/list-webhooks.ts';
import { findMailChoice, saveMailChoice } from './notification/mail-choice.ts';
import { leaseDeliveries, settleDelivery, sweepDeliveries } from './notification/outbox.ts';
import { readDelivery } from './notification/read-delivery.ts';
import { addPerson, signUp } from './person/add-person.ts';
import { setAdmin } from './person/administrators.ts';
import { createApiKey, listApiKeys, revokeApiKey } from './person/api-keys.ts';
import { confirmAddress, inviteSelf } from './person/confirm-address.ts';
import { deletePerson } from './person/data/delete-person.ts';
import { exportPerson } from './person/data/export-person.ts';
import { findPasswordHash, findSubject } from './person/data/find-subject.ts';
import { findKeyHolders, findSessionHolders } from './person/find-caller.ts';
import { anyoneExists, findPerson, listPeople } from './person/find-person.ts';
import {
  acceptInvitation,
  createInvitation,
  getInvitation,
  listInvitations,
  revokeInvitation,
} from './person/invitations.ts';
import { listInbox } from './person/list-inbox.ts';
import { addResetLink, finishReset } from './person/password-resets.ts';
import { findChoices, saveChoices } from './person/preferences.ts';
import { findProfile, saveProfile } from './person/profiles.ts';
import { removePerson } from './person/remove-person.ts';
import { spendCode, turnOffSecondFactor } from './person/second-factor.ts';
import { recordSignInEvent, signInTables } from './person/sign-in-tables.ts';
import { sweepSignIns } from './person/sweep-sign-ins.ts';
import { acceptTerms, recordTerms } from './person/terms.ts';
import { findBuild, findBuildFile, findNextBuild, listBuilds } from './project/find-build.ts';
import { findProject, findRevision, listProjects, listRevisions } from './project/find-project.ts';
import { findLiveLog, saveLiveLog } from './project/live-log.ts';
import { findRequest, listRequests } from './request/find-request.ts';
import { listOwnersToPrune, pruneBuilds } from './retention/prune-builds.ts';
import { pruneEvents } from './retention/prune-events.ts';
import { countPrunedPosts, listTopicsToPrune, prunePosts } from './retention/prune-posts.ts';
import { findRoute } from './route.ts';
import { searchTopics } from './search/search-topics.ts';
import { checkSecret } from './secret/check-secret.ts';
import { findSecret } from './secret/find-secret.ts';
import { replaceSecret } from './secret/replace-secret.ts';
import { together } from './together.ts';
import { findEvidence } from './topic/find-evidence.ts';
import { findRelease, listAffected } from './topic/find-releases.ts';
import { findTopic } from './topic/find-topic.ts';
import { listAuthored } from './topic/list-authored.ts';
import { listPosts } from './topic/list-posts.ts';
import { countTopics, listByStage, listTopics } from './topic/list-topics.ts';
import { advanceReadPosition, findReadPosition } from './topic/read-position.ts';
import { KnownWorkers } from './worker/known-workers.ts';
import { listWorkers } from './worker/list-workers.ts';
import { addNodeRelease, findNodeArchive, findNodeRelease } from './worker/node-releases.ts';
import { WORKSPACE } from './workspace/state/aggregate.ts';
import { sweep } from './workspace/sweep.ts';

export type Store = Awaited<ReturnType<typeof openStore>>;

/** Connects and migrates. What it returns is all that the rest of Holdpoint can ask of the database. */
export async function openStore(
  connection: Connection,
  log: Log,
  { listenUrl }: { listenUrl?: string | undefined } = {},
) {
  await migrate(connection);
  const { tuning, isPooled } = await findRoute(connection);
  const sql = connect(connection, tuning);
  const relay = new Relay(sql, { direct: isPooled ? undefined : connection, listenUrl }, log);
  const database: Database = { sql, feed: new Feed(relay, log) };
  const on =
    <Args extends unknown[], Result>(query: (database: Database, ...args: Args) => Result) =>
    (...args: Args) =>
      query(database, ...args);

  return {
    feed: database.feed,
    boards: {
      create: <Result>(command: Command<Result>) => createBoard(database, command),
      change: new Lanes(database, BOARD).change,
      findAccess: accessFinder(database),
      get: on(getBoard),
      list: on(listBoards),
      listDeploys: on(listDeploys),
      listEvents: on(listBoardEvents),
      listMembers: on(listMembers),
      wakeIdleClaims: on(wakeIdleClaims),
      awaitTasks: on(awaitTasks),
      expectTask: on(expectTask),
    },
    topics: {
      advanceReadPosition: on(advanceReadPosition),
      find: on(findTopic),
      findReadPosition: on(findReadPosition),
      count: on(countTopics),
      list: on(listTopics),
      listByStage: on(listByStage),
      search: on(searchTopics),
      listPosts: on(listPosts),
    },
    derived: { catchUp: on(catchUp), listBehind: on(listBehind) },
    deploys: { find: on(findDeploy), list: on(listDeployHistory) },
    costs: { listByMonth: on(listCostsByMonth), listByTopic: on(listCostsByTopic) },
    releases: {
      find: on(findRelease),
      findEvidence: on(findEvidence),
      listAffected: on(listAffected),
      listAuthored: on(listAuthored),
    },
    workers: { known: new KnownWorkers(database), list: on(listWorkers) },
    workspaces: { change: new Lanes(database, WORKSPACE).change, sweep: on(sweep) },
    agents: { find: together(database, findAgents), list: on(listAgents), listEvents: on(listAgentEvents) },
    pairings: { getOpen: on(getOpenPairing), prepare: on(preparePairing) },
    requests: { find: on(findRequest), list: on(listRequests) },
    projects: {
      find: on(findProject),
      findRevision: on(findRevision),
      list: on(listProjects),
      listRevisions: on(listRevisions),
    },
    builds: {
      find: on(findBuild),
      findFile: on(findBuildFile),
      findLiveLog: on(findLiveLog),
      findNext: on(findNextBuild),
      list: on(listBuilds),
      saveLiveLog: on(saveLiveLog),
    },
    ai: {
      deleteToken: on(deleteAiToken),
      get: on(getAiSettings),
      revealToken: on(revealAiToken),
      saveProvider: on(saveOwnProvider),
      setMode: on(setAiMode),
    },
    flux: {
      change: new Lanes(database, LEDGER).change,
      getBalance: on(getBalance),
      listBalances: on(listBalances),
      listEntries: on(listFluxEntries),
    },
    webhooks: { add: on(addWebhook), list: on(listWebhooks), queueTest: on(queueTest), remove: on(removeWebhook) },
    mailChoices: { find: on(findMailChoice), save: on(saveMailChoice) },
    deliveries: {
      lease: on(leaseDeliveries),
      read: on(readDelivery),
      settle: on(settleDelivery),
      sweep: on(sweepDeliveries),
    },
    nodeReleases: { add: on(addNodeRelease), find: on(findNodeRelease), findArchive: on(findNodeArchive) },
    people: {
      acceptTerms: on(acceptTerms),
      add: on(addPerson),
      anyoneExists: on(anyoneExists),
      find: on(findPerson),
      findByKey: together(database, findKeyHolders),
      findBySession: together(database, findSessionHolders),
      confirmAddress: on(confirmAddress),
      inviteSelf: on(inviteSelf),
      list: on(listPeople),
      listInbox: on(listInbox),
      remove: on(removePerson),
      setAdmin: on(setAdmin),
      signUp: on(signUp),
    },
    personalData: {
      delete: on(deletePerson),
      export: on(exportPerson),
      findPasswordHash: on(findPasswordHash),
      findSubject: on(findSubject),
    },
    audit: { seal: on(sealEvents), verify: on(verifyLog) },
    retention: {
      countPrunedPosts: on(countPrunedPosts),
      listOwners: on(listOwnersToPrune),
      listTopics: on(listTopicsToPrune),
      pruneBuilds: on(pruneBuilds),
      pruneEvents: on(pruneEvents),
      prunePosts: on(prunePosts),
    },
    preferences: { find: on(findChoices), save: on(saveChoices) },
    profiles: { find: on(findProfile), save: on(saveProfile) },
    invitations: {
      accept: on(acceptInvitation),
      create: on(createInvitation),
      get: on(getInvitation),
      list: on(listInvitations),
      revoke: on(revokeInvitation),
    },
    apiKeys: { create: on(createApiKey), list: on(listApiKeys), revoke: on(revokeApiKey) },
    signIn: {
      tables: on(signInTables),
      record: on(recordSignInEvent),
      addResetLink: on(addResetLink),
      finishReset: on(finishReset),
      spendCode: on(spendCode),
      sweep: on(sweepSignIns),
      turnOffSecondFactor: on(turnOffSecondFactor),
    },
    attempts: { forget: on(forgetAttempts), spend: on(spendAttempt) },
    countMade: on(countMade),
    secret: { find: on(findSecret), replace: on(replaceSecret) },
    checkSecret: on(checkSecret),
    measureBacklog: on(measureBacklog),
    holdBoards: on(holdBoards),
    listOverdue: on(listOverdue),
    recordTerms: on(recordTerms),
    async ping(): Promise<void> {
      await sql`select`;
    },
    async close(): Promise<void> {
      await database.feed.flush();
      relay.close();
      await sql.end({ timeout: 5 });
    },
  };
}
