import { refuse, refuseUnknownProject } from '@holdpoint/domain';
import { z } from 'zod';
import { id } from '../fields.ts';
import { countMmlCheck } from '../limits/costly.ts';
import { personProcedure } from '../procedures.ts';
import { verdictOn } from './verdict.ts';

export const getProject = personProcedure
  .input(z.object({ projectId: id }))
  .query(async ({ ctx, input: { projectId } }) => {
    const { ownerId: _, ...project } =
      (await ctx.store.projects.find(ctx.person.id, projectId)) ?? refuseUnknownProject(projectId);
    countMmlCheck(ctx, project.rawMml);
    return { ...project, verdict: verdictOn(project.rawMml) };
  });

export const getRevision = personProcedure
  .input(z.object({ projectId: id, revision: id }))
  .query(async ({ ctx, input }) => {
    const found = await ctx.store.projects.findRevision(ctx.person.id, input.projectId, input.revision);
    const { revision, rawMml, requestId, createdAt } = found ?? refuse('not_found', 'There is no such revision.');
    return { revision, rawMml, requestId, createdAt };
  });
