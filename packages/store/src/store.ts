import type { Command } from '@holdpoint/domain';
import { createBoard } from './board/create-board.ts';
import { findAccess } from './board/find-access.ts';
import { getBoard, listDeploys } from './board/get-board.ts';
import { listBoards } from './board/list-boards.ts';
import { listInbox } from './board/list-inbox.ts';
import { listMembers } from './board/list-members.ts';
import { listOverdue } from './board/list-overdue.ts';
import { BoardLanes } from './change/board-lanes.ts';
import { checkSecret } from './check-secret.ts';
import type { Database } from './commit.ts';
import { type Connection, connect } from './connection.ts';
import { Feed } from './feed/feed.ts';
import { wakeIdleClaims } from './feed/wake-idle-claims.ts';
import type { Log } from './log.ts';
import { migrate } from './migrate.ts';
import { acceptTerms } from './person/accept-terms.ts';
import { addPerson, signUp } from './person/add-person.ts';
import { createApiKey, listApiKeys, revokeApiKey } from './person/api-keys.ts';
import { anyoneExists, findPerson, listPeople } from './person/find-person.ts';
import {
  acceptInvitation,
  createInvitation,
  getInvitation,
  listInvitations,
  revokeInvitation,
} from './person/invitations.ts';
import { recordSignInEvent, signInTables } from './person/sign-in-tables.ts';
import { findLiveBefore, listAffected } from './topic/find-releases.ts';
import { findTopic } from './topic/find-topic.ts';
import { listPosts } from './topic/list-posts.ts';
import { listTopics } from './topic/list-topics.ts';
import { findWorker } from './worker/find-worker.ts';
import { listWorkers } from './worker/list-workers.ts';

export type Store = Awaited<ReturnType<typeof openStore>>;

/** Connects and migrates. What it returns is all that the rest of Holdpoint can ask of the database. */
export async function openStore(connection: Connection, log: Log) {
  await migrate(connection);
  const sql = connect(connection);
  const database: Database = { sql, feed: new Feed(sql, log) };
  const lanes = new BoardLanes(database);
  const on =
    <Args extends unknown[], Result>(query: (database: Database, ...args: Args) => Result) =>
    (...args: Args) =>
      query(database, ...args);

  return {
    feed: database.feed,
    boards: {
      create: <Result>(command: Command<Result>) => createBoard(database, command),
      change: lanes.change.bind(lanes),
      findAccess: on(findAccess),
      get: on(getBoard),
      list: on(listBoards),
      listDeploys: on(listDeploys),
      listInbox: on(listInbox),
      listMembers: on(listMembers),
      listOverdue: on(listOverdue),
      wakeIdleClaims: on(wakeIdleClaims),
    },
    topics: { find: on(findTopic), list: on(listTopics), listPosts: on(listPosts) },
    releases: { findLiveBefore: on(findLiveBefore), listAffected: on(listAffected) },
    workers: { find: on(findWorker), list: on(listWorkers) },
    people: {
      acceptTerms: on(acceptTerms),
      add: on(addPerson),
      anyoneExists: on(anyoneExists),
      find: on(findPerson),
      list: on(listPeople),
      signUp: on(signUp),
    },
    invitations: {
      accept: on(acceptInvitation),
      create: on(createInvitation),
      get: on(getInvitation),
      list: on(listInvitations),
      revoke: on(revokeInvitation),
    },
    apiKeys: { create: on(createApiKey), list: on(listApiKeys), revoke: on(revokeApiKey) },
    signIn: { tables: on(signInTables), record: on(recordSignInEvent) },
    checkSecret: on(checkSecret),
    async ping(): Promise<void> {
      await sql`select`;
    },
    async close(): Promise<void> {
      await database.feed.flush();
      await sql.end({ timeout: 5 });
    },
  };
}
