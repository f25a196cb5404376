import { type Person, SYSTEM } from '../audit.ts';
import { LIMITS } from '../limits.ts';
import { refuse } from '../refusal.ts';
import { moveRequest } from '../request/request.ts';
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
  /** Of all that went into it. Only a build that compiled successfully has one, and only such a build answers others. */
  fingerprint: string | null;
  /** The earlier build that answered it, whose files it shares. */
  reusedFrom: number | null;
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

/** `fingerprint` is that of the revision as it would be built now. */
type Order = Pick<Build, 'projectId' | 'revision' | 'requestId' | 'fingerprint'>;

/** The owner's own build of a revision. Asking again while it is under way gives the same one. */
export const requestOwnBuild = ({
  by,
  ...order
}: Omit<Order, 'requestId'> & { by: Person }): WorkspaceCommand<number> => ({
  needs: { projectId: order.projectId, unfinishedBuilds: true, buildFingerprint: order.fingerprint },
  apply(draft) {
    demandOwner(draft, by);
    const { id: projectId } = ownProject(draft, order.projectId);
    const unfinished = draft.builds.where(isUnfinished);
    const same = unfinished.find((build) => build.projectId === projectId && build.revision === order.revision);
    if (same) return same.id;
    if (unfinished.length >= LIMITS.unfinishedBuilds && !findEarlier(draft, order))
      refuse('wrong_state', `${unfinished.length} of your builds are under way. Wait for one.`);
    return orderBuild(draft, by, { ...order, requestId: null });
  },
});

/** Every order gets a build of its own. It is finished at once if the project has already been built from the same. */
export function orderBuild(draft: WorkspaceDraft, by: Person, order: Order): number {
  const { fingerprint: _, ...what } = order;
  const earlier = findEarlier(draft, order);
  const build = draft.builds.put({
    ...what,
    id: draft.given.nextId('build'),
    ownerId: draft.ownerId,
    status: 'queued',
    attempts: 0,
    leaseToken: null,
    leaseUntil: null,
    report: null,
    fingerprint: null,
    reusedFrom: earlier?.id ?? null,
    createdAt: draft.now,
    finishedAt: null,
  });
  draft.audit(by, 'build.queued', { ...what, buildId: build.id });
  if (earlier?.report) settleBuild(draft, build, earlier.report);
  return build.id;
}

function findEarlier(draft: WorkspaceDraft, { projectId, fingerprint }: Omit<Order, 'requestId'>): Build | undefined {
  if (!fingerprint) return undefined;
  return draft.builds.where((build) => build.projectId === projectId && build.fingerprint === fingerprint)[0];
}

/** Finishes a build, and with it the request that asked for it. */
export function settleBuild(draft: WorkspaceDraft, build: Build, report: BuildReport): void {
  const { id: buildId, projectId, revision, requestId, reusedFrom } = build;
  const { error, diagnostics } = report;
  const status = error ? 'failed' : 'succeeded';
  draft.builds.patch(buildId, { status, report, leaseToken: null, leaseUntil: null, finishedAt: draft.now });
  draft.audit(SYSTEM, `build.${status}`, { buildId, projectId, revision, ...(reusedFrom && { reusedFrom }) });
  if (!error && draft.projects.get(projectId).revision === revision)
    draft.projects.patch(projectId, { status: 'built' });
  if (requestId === null) return;
  const result = { projectId, revision, buildId, diagnostics, ...(error && { error }) };
  moveRequest(draft, requestId, error ? 'failed' : 'executed', SYSTEM, { result });
}
