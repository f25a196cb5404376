import type { Person } from '../audit.ts';
import { LIMITS } from '../limits.ts';
import { refuse } from '../refusal.ts';
import { demandOwner, type WorkspaceCommand } from '../workspace/decide.ts';
import type { WorkspaceDraft } from '../workspace/draft.ts';
import { type Finding, ownProject } from './project.ts';

interface Room {
  used: number;
  total: number;
}

/** What a finished build tells, apart from its files. */
export interface BuildReport {
  error: { code: string; message: string } | null;
  board: string | null;
  toolchain: string | null;
  diagnostics: Finding[];
  image: { name: string; size: number; sha256: string } | null;
  flash: Room | null;
  ram: Room | null;
  flashCommand: string | null;
  files: string[];
}

export interface Build {
  id: number;
  ownerId: number;
  projectId: number;
  revision: number;
  /** The agent's request that was approved for it, if any. */
  requestId: number | null;
  status: 'queued' | 'running' | 'succeeded' | 'failed';
  /** How often a server has taken it up and not handed it back. */
  attempts: number;
  leaseToken: string | null;
  leaseUntil: Date | null;
  report: BuildReport | null;
  createdAt: Date;
  finishedAt: Date | null;
}

export interface BuildFile {
  ownerId: number;
  buildId: number;
  name: string;
  bytes: Uint8Array;
}

export function isUnfinished({ status }: Build): boolean {
  return status === 'queued' || status === 'running';
}

/** The owner's own build of a project's newest revision. Asking again while it is under way gives the same one. */
export const requestOwnBuild = ({ by, projectId }: { by: Person; projectId: number }): WorkspaceCommand<number> => ({
  needs: { projectId, unfinishedBuilds: true },
  apply(draft) {
    demandOwner(draft, by);
    const { revision } = ownProject(draft, projectId);
    const unfinished = draft.builds.where(isUnfinished);
    const same = unfinished.find((build) => build.projectId === projectId && build.revision === revision);
    if (same) return same.id;
    if (unfinished.length >= LIMITS.unfinishedBuilds)
      refuse('wrong_state', `${unfinished.length} of your builds are under way. Wait for one.`);
    return queueBuild(draft, by, { projectId, revision, requestId: null });
  },
});

export function queueBuild(
  draft: WorkspaceDraft,
  by: Person,
  what: Pick<Build, 'projectId' | 'revision' | 'requestId'>,
): number {
  const { id } = draft.builds.put({
    ...what,
    id: draft.given.nextId('build'),
    ownerId: draft.ownerId,
    status: 'queued',
    attempts: 0,
    leaseToken: null,
    leaseUntil: null,
    report: null,
    createdAt: draft.now,
    finishedAt: null,
  });
  draft.audit(by, 'build.queued', { ...what, buildId: id });
  return id;
}
