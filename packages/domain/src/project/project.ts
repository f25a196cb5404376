import type { Person } from '../audit.ts';
import { refuse } from '../refusal.ts';
import { demandOwner, type WorkspaceCommand } from '../workspace/decide.ts';
import type { WorkspaceDraft } from '../workspace/draft.ts';

/** A diagnostic of the MML checker. The rules only carry it. */
export interface Finding {
  severity: 'error' | 'warning' | 'note';
  line: number;
  column: number;
  code: string;
  message: string;
  fix: string;
}

export interface Verdict {
  valid: boolean;
  diagnostics: Finding[];
}

export interface Project {
  id: number;
  ownerId: number;
  title: string;
  /** How far its newest revision has come. */
  status: 'draft' | 'valid' | 'invalid' | 'built';
  revision: number;
  lastValidation: (Verdict & { revision: number }) | null;
  createdAt: Date;
  updatedAt: Date;
}

/** Never changed once written, so whatever names one means exactly one text. */
export interface Revision {
  ownerId: number;
  projectId: number;
  revision: number;
  rawMml: string;
  /** The agent's request that it came from, if any. */
  requestId: number | null;
  createdAt: Date;
}

export const createProject = (input: { by: Person; title: string; rawMml: string }): WorkspaceCommand<number> => ({
  needs: {},
  apply(draft) {
    demandOwner(draft, input.by);
    return addProject(draft, input.by, { ...input, requestId: null });
  },
});

/** `revision` is the one that the person was editing. */
export const updateProject = (input: {
  by: Person;
  projectId: number;
  revision: number;
  rawMml: string;
}): WorkspaceCommand<number> => ({
  needs: { projectId: input.projectId },
  apply(draft) {
    demandOwner(draft, input.by);
    const { revision } = ownProject(draft, input.projectId);
    if (revision !== input.revision)
      refuse('stale', `This project has moved on to revision ${revision}. Read that before saving.`);
    return addRevision(draft, input.by, { ...input, requestId: null });
  },
});

export function refuseUnknownProject(projectId: number): never {
  refuse('not_found', `There is no project with the id ${projectId} in this workspace.`);
}

export function ownProject(draft: WorkspaceDraft, projectId: number): Project {
  return draft.projects.find(projectId) ?? refuseUnknownProject(projectId);
}

type Text = Pick<Revision, 'rawMml' | 'requestId'>;

export function addProject(draft: WorkspaceDraft, by: Person, { title, ...text }: Text & { title: string }): number {
  const { ownerId, now } = draft;
  const id = draft.given.nextId('project');
  draft.projects.put({
    id,
    ownerId,
    title,
    status: 'draft',
    revision: 0,
    lastValidation: null,
    createdAt: now,
    updatedAt: now,
  });
  addRevision(draft, by, { ...text, projectId: id });
  return id;
}

export function addRevision(
  draft: WorkspaceDraft,
  by: Person,
  { projectId, rawMml, requestId }: Text & { projectId: number },
): number {
  const revision = draft.projects.get(projectId).revision + 1;
  draft.projects.patch(projectId, { revision, status: 'draft', updatedAt: draft.now });
  draft.revisions.push({ ownerId: draft.ownerId, projectId, revision, rawMml, requestId, createdAt: draft.now });
  draft.audit(by, revision === 1 ? 'project.created' : 'project.revised', { projectId, revision, requestId });
  return revision;
}

export function recordValidation(
  draft: WorkspaceDraft,
  projectId: number,
  revision: number,
  { valid, diagnostics }: Verdict,
): void {
  const project = draft.projects.patch(projectId, { lastValidation: { revision, valid, diagnostics } });
  if (project.revision === revision && project.status !== 'built')
    draft.projects.patch(projectId, { status: valid ? 'valid' : 'invalid' });
}
