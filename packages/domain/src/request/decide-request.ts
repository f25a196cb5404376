import { type Person, SYSTEM } from '../audit.ts';
import { orderBuild } from '../project/build.ts';
import { addProject, addRevision, recordValidation, type Verdict } from '../project/project.ts';
import { refuse } from '../refusal.ts';
import { demandOwner, type WorkspaceCommand } from '../workspace/decide.ts';
import type { WorkspaceDraft } from '../workspace/draft.ts';
import { expiresAt, moveRequest, type Request, type RequestResult } from './request.ts';

interface OnRequest {
  by: Person;
  requestId: number;
  note?: string | undefined;
}

interface Approval extends OnRequest {
  /** What checking the request's MML gave: its own, or else that of the revision it was made for. */
  verdict: Verdict;
  /** For a build, that of its revision. */
  fingerprint: string | null;
}

/** All but compiling is done in the very commit that approves it, so no crash can leave it undone or do it twice. */
export const approveRequest = (input: Approval): WorkspaceCommand => ({
  needs: { requestId: input.requestId, buildFingerprint: input.fingerprint },
  apply(draft) {
    const request = answer(draft, input, 'approved');
    const result = carryOut(draft, request, input);
    if (result) moveRequest(draft, request.id, result.error ? 'failed' : 'executed', SYSTEM, { result });
  },
});

export const rejectRequest = (input: OnRequest): WorkspaceCommand => ({
  needs: { requestId: input.requestId },
  apply: (draft) => void answer(draft, input, 'rejected'),
});

/** Harmless if it is not due, so any number of servers may send it. */
export const expireRequest = (requestId: number): WorkspaceCommand => ({
  needs: { requestId },
  apply(draft) {
    const request = draft.requests.find(requestId);
    if (request?.status !== 'pending_user_confirmation' || expiresAt(request) > draft.now) return;
    moveRequest(draft, requestId, 'expired', SYSTEM);
  },
});

export function refuseUnknownRequest(requestId: number): never {
  refuse('not_found', `You have no request with the id ${requestId}.`);
}

function answer(draft: WorkspaceDraft, { by, requestId, note }: OnRequest, status: 'approved' | 'rejected'): Request {
  demandOwner(draft, by);
  const request = draft.requests.find(requestId) ?? refuseUnknownRequest(requestId);
  if (request.status !== 'pending_user_confirmation')
    refuse('wrong_state', `This request no longer waits: it is ${request.status}.`);
  if (expiresAt(request) <= draft.now) refuse('wrong_state', 'This request no longer waits: it is expired.');
  moveRequest(draft, requestId, status, by, { note: note || null });
  return request;
}

/** The result, or null for a build, which gives its own. */
function carryOut(
  draft: WorkspaceDraft,
  request: Request,
  { by, verdict, fingerprint }: Approval,
): RequestResult | null {
  const { id: requestId, kind, projectId, title, rawMml } = request;
  if (kind === 'draft')
    return { projectId: addProject(draft, by, { title, rawMml, requestId }), revision: 1, ...verdict };

  const revision = request.revision ?? 0;
  switch (kind) {
    case 'update': {
      const current = draft.projects.get(projectId).revision;
      if (current === revision)
        return { projectId, revision: addRevision(draft, by, { projectId, rawMml, requestId }), ...verdict };
      const message = `This was made for revision ${revision}, and the project is at ${current}. Read it again, then ask again.`;
      return { projectId, revision: current, error: { code: 'project_changed', message } };
    }
    case 'validate':
      recordValidation(draft, projectId, revision, verdict);
      return { projectId, revision, ...verdict };
    case 'build':
      orderBuild(draft, by, { projectId, revision, requestId, fingerprint });
      return null;
  }
}
