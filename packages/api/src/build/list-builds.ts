import { refuseUnknownProject } from '@holdpoint/domain';
import { id, paging } from '../fields.ts';
import { personProcedure } from '../procedures.ts';

/** Of one project, or of all. */
export const listBuilds = personProcedure
  .input(paging.extend({ projectId: id.optional() }))
  .query(async ({ ctx: { store, person }, input: { projectId, ...page } }) => {
    if (projectId === undefined) return store.builds.list({ ownerId: person.id }, page);
    if (!(await store.projects.find(person.id, projectId))) refuseUnknownProject(projectId);
    return store.builds.list({ projectId }, page);
  });
