import { refuse } from '@holdpoint/domain';
import { releaseProcedure } from '../board-procedures.ts';

/** The reports and the cost on which a release is judged. They never change. */
export const getEvidence = releaseProcedure('read').query(async ({ ctx: { store }, input }) => {
  const release = await store.releases.find(input.releaseId);
  return store.releases.findEvidence(release ?? refuse('not_found', 'There is no such release.'));
});
