import { explainOwnWork, findOwnWork } from '@holdpoint/domain';
import type { Store } from '@holdpoint/store';

/** Why an approver may not approve this release on a board that needs a second person, or null if they may. */
export async function withholdDeploy(
  store: Store,
  personId: number,
  { id, affects }: { id: number; affects: readonly { releaseId: number }[] },
) {
  const releases = await store.releases.listAuthored([id, ...affects.map(({ releaseId }) => releaseId)]);
  const target = releases.find((release) => release.id === id);
  const ownWork = target && findOwnWork(personId, target, releases);
  return ownWork ? { action: 'approveDeploy' as const, ...ownWork, message: explainOwnWork(ownWork) } : null;
}
