import { SYSTEM } from '../audit.ts';
import { LIMITS } from '../limits.ts';
import { refuse } from '../refusal.ts';
import { secondsAfter } from '../time.ts';
import type { WorkspaceCommand } from '../workspace/decide.ts';
import type { WorkspaceDraft } from '../workspace/draft.ts';
import { type Build, type BuildFile, type BuildReport, isUnfinished, settleBuild } from './build.ts';

// Compiling touches nothing outside a scratch folder, so a build whose server died can start over elsewhere.
// What must happen once is its result, and only the holder of the lease can write that.

export interface BuildLease {
  buildId: number;
  leaseToken: string;
}

/** The lease, or null if the build is finished or another server has it. */
export const takeBuild = (buildId: number): WorkspaceCommand<BuildLease | null> => ({
  needs: { buildId },
  apply(draft) {
    // Its owner may have been deleted since it was picked.
    const build = draft.builds.find(buildId);
    if (!build || !isUnfinished(build) || (build.leaseUntil !== null && build.leaseUntil > draft.now)) return null;
    if (build.attempts >= LIMITS.attempts) {
      const error = {
        code: 'interrupted',
        message: `The server stopped during this build ${build.attempts} times. Ask for a new one.`,
      };
      settleBuild(draft, build, reportOfNothing(error));
      return null;
    }
    const [leaseToken, attempts] = [draft.given.newClaimToken(), build.attempts + 1];
    draft.builds.patch(buildId, { status: 'running', attempts, leaseToken, leaseUntil: leaseEnd(draft) });
    draft.audit(SYSTEM, 'build.started', { buildId, attempt: attempts });
    return { buildId, leaseToken };
  },
});

/** A heartbeat, with no audit event. */
export const renewBuild = (lease: BuildLease) =>
  underLease(lease, (draft, { id }) => draft.builds.patch(id, { leaseUntil: leaseEnd(draft) }));

/** For a server that shuts down: the build goes back to the queue without using an attempt. */
export const handBackBuild = (lease: BuildLease) =>
  underLease(lease, (draft, { id, attempts }) => {
    draft.builds.patch(id, { leaseToken: null, leaseUntil: null, status: 'queued', attempts: attempts - 1 });
    draft.audit(SYSTEM, 'build.handed_back', { buildId: id });
  });

export const finishBuild = (
  lease: BuildLease,
  report: Omit<BuildReport, 'files'>,
  files: Pick<BuildFile, 'name' | 'bytes'>[],
  fingerprint: string | null,
) =>
  underLease(lease, (draft, build) => {
    draft.files.push(...files.map(({ name, bytes }) => ({ ownerId: draft.ownerId, buildId: build.id, name, bytes })));
    if (!report.error) draft.builds.patch(build.id, { fingerprint });
    settleBuild(draft, build, { ...report, files: files.map(({ name }) => name) });
  });

/** For a build that never got as far as a result. */
export function reportOfNothing(error: NonNullable<BuildReport['error']>): BuildReport {
  return {
    error,
    board: null,
    toolchain: null,
    diagnostics: [],
    image: null,
    flash: null,
    ram: null,
    flashCommand: null,
    files: [],
  };
}

function underLease(
  { buildId, leaseToken }: BuildLease,
  change: (draft: WorkspaceDraft, build: Build) => void,
): WorkspaceCommand {
  return {
    needs: { buildId },
    apply(draft) {
      const build = draft.builds.find(buildId) ?? refuse('claim_lost', 'This build was deleted with its owner.');
      if (build.leaseToken !== leaseToken) refuse('claim_lost', 'Another server has taken this build over.');
      change(draft, build);
    },
  };
}

function leaseEnd({ now }: WorkspaceDraft): Date {
  return secondsAfter(now, LIMITS.buildLeaseSeconds);
}
