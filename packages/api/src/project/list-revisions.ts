import { refuseUnknownProject } from '@holdpoint/domain';
import { id, paging } from '../fields.ts';
import { personProcedure } from '../procedures.ts';

export const listRevisions = personProcedure
  .input(paging.extend({ projectId: id }))
  .query(async ({ ctx: { store, person }, input: { projectId, ...page } }) => {
    if (!(await store.projects.find(person.id, projectId))) refuseUnknownProject(projectId);
    return store.projects.listRevisions(projectId, page);
  });
