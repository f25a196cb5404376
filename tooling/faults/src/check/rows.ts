import type { Database } from '../rig/database.ts';

export interface AuditEvent {
  id: number;
  at: Date;
  boardId: number;
  topicId: number;
  ownerId: number;
  action: string;
  actor: { kind: string; id?: number | string };
  // biome-ignore lint/suspicious/noExplicitAny: Each action has details of its own.
  detail: Record<string, any>;
}

export interface Task {
  id: number;
  boardId: number;
  topicId: number;
  kind: string;
  status: string;
  approval: { personId: number; postId: number; planPostId?: number; commitSha?: string; affects?: number[] } | null;
}

export interface Post {
  id: number;
  boardId: number;
  topicId: number;
  authorType: string;
  event: string | null;
  content: string;
  taskId: number | null;
  usage: { costUsd?: number } | null;
  createdAt: Date;
}

/** The columns that the rules read. */
export interface Rows {
  auditEvent: AuditEvent[];
  board: { id: number; spentMonth: string | null; spentMicroUsd: number }[];
  member: { boardId: number; personId: number; role: string }[];
  worker: { id: string; name: string; status: string }[];
  topic: { id: number; title: string; status: string }[];
  post: Post[];
  task: Task[];
  release: { id: number; topicId: number; commitSha: string }[];
  taskCost: { taskId: number; costUsd: string | null }[];
  derivedUpTo: { boardId: number; eventId: number }[];
  apiKey: { id: number }[];
  agent: { id: number; status: string }[];
  pairing: { tokenSha256: string; agentId: number | null }[];
  quotaUse: { agentId: number; quota: string }[];
  request: { id: number; agentId: number; kind: string; status: string; summary: string; note: string | null }[];
  revision: { projectId: number; revision: number; requestId: number | null; rawMml: string }[];
  build: { id: number; requestId: number | null; status: string }[];
  fluxAccount: { ownerId: number; balance: number; reserved: number }[];
  fluxEntry: { id: number; ownerId: number; kind: string; credits: number; tokens: number | null; note: string }[];
  fluxReservation: { id: string; ownerId: number; credits: number }[];
}

// biome-ignore format: a list of names
const TABLES: (keyof Rows)[] = [
  'auditEvent', 'board', 'member', 'worker', 'topic', 'post', 'task', 'release', 'apiKey', 'agent', 'pairing', 'quotaUse',
  'request', 'revision', 'build', 'fluxAccount', 'fluxEntry', 'fluxReservation', 'taskCost', 'derivedUpTo',
];

/** Every table as of one moment, each in the order of its first column. */
export function readRows(database: Database): Promise<Rows> {
  return database.query((pool) =>
    pool.begin('isolation level repeatable read read only', async (sql) => {
      const tables = TABLES.map(async (name) => [name, [...(await sql`select * from ${sql(name)} order by 1`)]]);
      return Object.fromEntries(await Promise.all(tables));
    }),
  );
}
