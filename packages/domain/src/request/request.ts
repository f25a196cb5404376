import type { Quota } from '../agent/quotas.ts';
import type { Scope } from '../agent/scopes.ts';
import type { Actor } from '../audit.ts';
import { LIMITS } from '../limits.ts';
import type { Finding } from '../project/project.ts';
import { secondsAfter } from '../time.ts';
import type { WorkspaceDraft } from '../workspace/draft.ts';

/** What an agent asks for. */
export type Ask =
  | { kind: 'draft'; projectId: null; title: string; rawMml: string }
  | { kind: 'update'; projectId: number; title: null; rawMml: string }
  | { kind: 'validate' | 'build'; projectId: number; title: null; rawMml: null };
export type RequestKind = Ask['kind'];

export const SCOPE_TO_ASK: Record<RequestKind, Scope> = {
  draft: 'create_project_draft',
  update: 'request_update',
  validate: 'request_validate',
  build: 'request_build',
};

export function quotasToAsk(kind: RequestKind): Quota[] {
  return kind === 'build' ? ['requests', 'builds'] : ['requests'];
}

/** The life of a request: where each status may lead. Only its owner's approval leads to anything being done. */
export const REQUEST_TRANSITIONS = {
  pending_user_confirmation: ['approved', 'rejected', 'cancelled', 'expired'],
  approved: ['executed', 'failed'],
  executed: [],
  failed: [],
  rejected: [],
  cancelled: [],
  expired: [],
} as const;
export type RequestStatus = keyof typeof REQUEST_TRANSITIONS;

export interface RequestResult {
  projectId: number;
  revision: number;
  buildId?: number;
  valid?: boolean;
  diagnostics?: Finding[];
  error?: { code: string; message: string };
}

export type Request = Ask & {
  id: number;
  ownerId: number;
  agentId: number;
  status: RequestStatus;
  /** The project's revision when it was asked; null for a draft. */
  revision: number | null;
  /** The agent's own account of it, which may be untrue. */
  summary: string | null;
  via: 'api' | 'mcp' | 'relay';
  idempotencyKey: string | null;
  /** Equal for equal bodies. */
  digest: string;
  /** The owner's, with their decision. */
  note: string | null;
  result: RequestResult | null;
  createdAt: Date;
  updatedAt: Date;
};

export function isSettled(status: RequestStatus): boolean {
  return REQUEST_TRANSITIONS[status].length === 0;
}

export function expiresAt({ createdAt }: Pick<Request, 'createdAt'>): Date {
  return secondsAfter(createdAt, LIMITS.requestSeconds);
}

export function moveRequest(
  draft: WorkspaceDraft,
  requestId: number,
  status: RequestStatus,
  by: Actor,
  fields: Partial<Pick<Request, 'note' | 'result'>> = {},
): void {
  const request = draft.requests.get(requestId);
  const next: readonly RequestStatus[] = REQUEST_TRANSITIONS[request.status];
  if (!next.includes(status)) throw new Error(`No transition from ${request.status} to ${status}.`);
  if (request.status === 'pending_user_confirmation') countOpen(draft, request, -1);
  draft.requests.patch(requestId, { ...fields, status, updatedAt: draft.now });
  draft.audit(by, `request.${status}`, { requestId, agentId: request.agentId, kind: request.kind });
}

export function countOpen(draft: WorkspaceDraft, { agentId, kind }: Request, change: 1 | -1): void {
  const { openRequests, openBuilds } = draft.agents.get(agentId);
  draft.agents.patch(agentId, {
    openRequests: openRequests + change,
    openBuilds: openBuilds + (kind === 'build' ? change : 0),
  });
}
